package org.arpent.cli;

import java.nio.file.Path;
import java.util.List;
import org.arpent.document.InputException;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.AnswerKey;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.metric.Metric;
import org.arpent.partition.Convention;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a response is held against a key, as a mixin. */
final class Scoring {
    static final String KEY = "The right answers. " + Inputs.DESCRIPTION;

    static final String DEFAULTS =
            "Defaults are those of the official scorer of the key's format. CoNLL-U: head, drop, "
                    + "dependent, corefud. Others: exact, keep, linear, conll.";

    private final Terminal terminal;

    @Option(names = "--match", paramLabel = "exact|head|partial", description = "When two mentions count as the same.")
    private Settings.@Nullable Match match;

    @Option(names = "--singletons", paramLabel = "keep|drop", description = "Whether entities of one mention count.")
    private Settings.@Nullable Singletons singletons;

    @Option(
            names = "--zeros",
            paramLabel = "dependent|linear",
            description = "Pair empty nodes by their dependencies, or by position.")
    private Settings.@Nullable Zeros zeros;

    @Option(
            names = "--convention",
            paramLabel = "conll|corefud",
            description = "Whose rules to follow for repeated mentions and BLANC's edge cases.")
    private @Nullable Convention convention;

    @Option(names = "--ignore-words", description = "Score by position even if the words are not the key's.")
    private boolean ignoreWords;

    @Mixin
    private Inputs inputs;

    Scoring(Terminal terminal) {
        this.terminal = terminal;
    }

    /** A key that has been read, and the settings that hold for it. */
    final class Key {
        final Settings settings;
        final boolean isConllu;
        private final AnswerKey answers;

        private Key(List<Entry> entries) {
            isConllu = entries.get(0).format() == Format.CONLLU;
            Settings official = isConllu ? Settings.COREFUD : Settings.CONLL;
            settings = official.with(match == null ? official.match() : match)
                    .with(singletons == null ? official.singletons() : singletons)
                    .with(zeros == null ? official.zeros() : zeros)
                    .with(convention == null ? official.convention() : convention);
            answers = AnswerKey.of(entries, terminal::warn).withWordCheck(!ignoreWords);
        }

        List<AnswerKey.Pair> pair(Path response) {
            return answers.pair(read(inputs, response));
        }

        Evaluation evaluate(Path response, List<Metric> more) {
            Evaluation evaluation = Evaluation.of(settings, more);
            pair(response).forEach(pair -> evaluation.add(pair.key(), pair.response()));
            return evaluation;
        }
    }

    /** Reads the key. The responses are named only to check that standard input is not asked for twice. */
    Key key(Path key, List<Path> responses) {
        Path standardInput = Path.of("-");
        if (responses.stream().filter(standardInput::equals).count() + (key.equals(standardInput) ? 1 : 0) > 1) {
            throw new UsageException("only one input can be -, since standard input is read once");
        }
        List<Entry> entries = read(inputs, key);
        if (entries.isEmpty()) {
            throw new InputException(key.toString(), "the key holds no documents");
        }
        return new Key(entries);
    }

    /** The tokenised documents at a path. An empty file has none. */
    static List<Entry> read(Inputs inputs, Path path) {
        List<Entry> entries = inputs.corpus(path).entries().stream()
                .filter(entry -> entry.format() != Format.TEXT
                        || !entry.document().text().isBlank())
                .toList();
        for (Entry entry : entries) {
            if (entry.document().sentences().isEmpty()
                    && !entry.document().text().isBlank()) {
                throw new InputException(
                        entry.source(),
                        entry.line(),
                        "this is raw text, but scoring needs words with coreference: CoNLL-U, CoNLL-2012 or jsonlines");
            }
        }
        return entries;
    }
}
