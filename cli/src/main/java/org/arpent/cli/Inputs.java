package org.arpent.cli;

import java.nio.file.Path;
import java.util.List;
import org.arpent.format.Corpus;
import org.arpent.format.Format;
import org.arpent.format.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read inputs, as a mixin: {@code --from} and the limits. */
final class Inputs {
    /** For the help of an INPUT parameter. */
    static final String DESCRIPTION = "A file, a folder, a .gz file, or - for standard input.";

    private final Terminal terminal;

    @Option(
            names = "--from",
            paramLabel = "FORMAT",
            description = "text, json, conllu, conll2012 or jsonlines. Default: detected from each file's content.")
    private @Nullable Format format;

    @Option(
            names = "--max-characters",
            paramLabel = "N",
            description = "Longest text of a document. Default: ${DEFAULT-VALUE}.")
    private int characters = Limits.DEFAULT.characters();

    @Option(
            names = "--max-words",
            paramLabel = "N",
            description = "Most words in a tokenised document. Default: ${DEFAULT-VALUE}.")
    private int words = Limits.DEFAULT.words();

    @Option(
            names = "--max-line",
            paramLabel = "N",
            description = "Longest CoNLL line or JSON value. Default: ${DEFAULT-VALUE}.")
    private int line = Limits.DEFAULT.line();

    @Option(
            names = "--max-nesting",
            paramLabel = "N",
            description = "Most mentions open at one word. Default: ${DEFAULT-VALUE}.")
    private int nesting = Limits.DEFAULT.nesting();

    @Option(
            names = "--max-expansion",
            paramLabel = "N",
            description = "Most times a .gz file may grow, past 64 MB. Default: ${DEFAULT-VALUE}.")
    private int expansion = Limits.DEFAULT.expansion();

    Inputs(Terminal terminal) {
        this.terminal = terminal;
    }

    Corpus corpus(Path path) {
        return corpus(List.of(path));
    }

    /** These paths under the user's options, with warnings going to the terminal. */
    Corpus corpus(List<Path> paths) {
        Corpus corpus = Corpus.of(paths).withLimits(limits()).withWarnings(terminal::warn);
        return format == null ? corpus : corpus.withFormat(format);
    }

    private Limits limits() {
        try {
            return Limits.DEFAULT
                    .withCharacters(characters)
                    .withWords(words)
                    .withLine(line)
                    .withNesting(nesting)
                    .withExpansion(expansion);
        } catch (IllegalArgumentException e) {
            throw new UsageException("each --max option must be at least 1");
        }
    }
}
