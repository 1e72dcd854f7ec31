package org.arpent.cli.option;

import java.nio.file.Path;
import java.util.List;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.task.ScoringKey;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.AnswerKey;
import org.arpent.format.Entry;
import org.arpent.metric.Metric;
import org.arpent.partition.Convention;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a response is held against a key, as a mixin. */
public final class ScoringOptions {
    public static final String KEY = "The right answers. " + InputOptions.DESCRIPTION;

    public static final String DEFAULTS =
            "The defaults of --match, --singletons, --zeros and --convention follow the official scorer of the key's format: "
                    + "head, drop, dependent and corefud for CoNLL-U; else exact, keep, linear and conll.";

    @Mixin
    private Terminal terminal;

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
    private InputOptions inputs;

    public ScoringKey key(Path path) {
        return key(path.toString(), read(path));
    }

    public ScoringKey key(String source, List<Entry> entries) {
        return new ScoringKey(source, entries, chosen(), terminal::warn);
    }

    public ScoringKey.Chosen chosen() {
        return new ScoringKey.Chosen(match, singletons, zeros, convention, ignoreWords);
    }

    public List<AnswerKey.Pair> pair(ScoringKey key, Path response) {
        return key.pair(read(response));
    }

    public Evaluation evaluate(ScoringKey key, Path response, List<Metric> more) {
        return key.evaluate(pair(key, response), more);
    }

    public List<Entry> read(Path path) {
        return inputs.corpus(List.of(path)).entries();
    }

    public InputOptions inputs() {
        return inputs;
    }
}
