package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.arpent.cli.option.BootstrapOptions;
import org.arpent.cli.option.MetricOptions;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.OutputOption.TextOrJson;
import org.arpent.cli.option.ScoringOptions;
import org.arpent.cli.output.StageProgress;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.ComparisonReport;
import org.arpent.cli.report.ScoreReport;
import org.arpent.cli.task.ScoringKey;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Evaluation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = {
            "Tests whether two systems differ by more than chance.",
            "For each metric, it gives paired bootstrap intervals and an approximate-randomisation test, both over documents. "
                    + ScoringOptions.DEFAULTS
        })
final class CompareCommand implements Runnable {
    private static final int FEW_DOCUMENTS = 10;

    @Mixin
    private Terminal terminal;

    @Parameters(index = "0", paramLabel = "KEY", description = ScoringOptions.KEY)
    private Path keyPath;

    @Parameters(index = "1", paramLabel = "A", description = "One system's response, such as the baseline's.")
    private Path a;

    @Parameters(index = "2", paramLabel = "B", description = "The other's. Differences are B less A.")
    private Path b;

    @Option(names = "--to", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson to = TextOrJson.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private BootstrapOptions resampling = new BootstrapOptions(10_000);

    @Mixin
    private MetricOptions metrics;

    @Mixin
    private ScoringOptions scoring;

    @Override
    public void run() {
        resampling.check();
        ScoringKey key = scoring.key(keyPath);
        List<String> names = metrics.names(key);
        Evaluation first = scoring.evaluate(key, a, metrics.more());
        Evaluation second = scoring.evaluate(key, b, metrics.more());
        Comparison comparison = resampling.comparison();
        List<Comparison.Result> results =
                comparison.of(first, second, names, new StageProgress(terminal, "Resampling"));

        int documents = first.documents().size();
        Set<String> notes = new LinkedHashSet<>(new ScoreReport(names).notes(first));
        notes.addAll(second.notes());
        if (documents < FEW_DOCUMENTS) {
            notes.add("With so few documents the intervals are too narrow, and p cannot fall below 1/"
                    + (1 << (documents - 1)) + ".");
        }
        ComparisonReport report = new ComparisonReport(
                a.toString(), b.toString(), key.settings(), documents, comparison, results, List.copyOf(notes));
        output.print(to == TextOrJson.JSON ? report.json().line() : report.text());
    }
}
