package org.arpent.cli.option;

import org.arpent.format.Limits;
import picocli.CommandLine.Option;

/** The limits on one document, as a group of options. */
public class LimitOptions {
    public static final String HEADING = "%nLimits, past which an input is refused:%n";

    @Option(
            names = "--max-characters",
            paramLabel = "N",
            description = "Characters in one document. Default: ${DEFAULT-VALUE}.")
    private int characters = Limits.DEFAULT.characters();

    @Option(
            names = "--max-words",
            paramLabel = "N",
            description = "Words in one tokenised document. Default: ${DEFAULT-VALUE}.")
    private int words = Limits.DEFAULT.words();

    @Option(
            names = "--max-line",
            paramLabel = "N",
            description = "Characters in one CoNLL line or JSON object. Default: ${DEFAULT-VALUE}.")
    private int line = Limits.DEFAULT.line();

    @Option(
            names = "--max-nesting",
            paramLabel = "N",
            description = "Mentions open at one word. Default: ${DEFAULT-VALUE}.")
    private int nesting = Limits.DEFAULT.nesting();

    /** With the limit that only a file can pass. */
    static final class OfFiles extends LimitOptions {
        @Option(
                names = "--max-expansion",
                paramLabel = "N",
                description = "Times that a large compressed file may grow. Default: ${DEFAULT-VALUE}.")
        private int expansion = Limits.DEFAULT.expansion();

        @Override
        int expansion() {
            return expansion;
        }
    }

    int expansion() {
        return Limits.DEFAULT.expansion();
    }

    public final Limits limits() {
        OptionRanges.requireAtLeast("--max-characters", characters, 1);
        OptionRanges.requireAtLeast("--max-words", words, 1);
        OptionRanges.requireAtLeast("--max-line", line, 1);
        OptionRanges.requireAtLeast("--max-nesting", nesting, 1);
        OptionRanges.requireAtLeast("--max-expansion", expansion(), 1);
        return Limits.DEFAULT
                .withCharacters(characters)
                .withWords(words)
                .withLine(line)
                .withNesting(nesting)
                .withExpansion(expansion());
    }
}
