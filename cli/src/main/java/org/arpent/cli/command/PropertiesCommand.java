package org.arpent.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.arpent.audit.Census;
import org.arpent.audit.Finding;
import org.arpent.audit.Mentions;
import org.arpent.audit.Search;
import org.arpent.audit.Study;
import org.arpent.cli.option.MetricOptions;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.StageProgress;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.PropertyReport;
import org.arpent.metric.Metric;
import org.arpent.metric.Metrics;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "properties",
        description = {
            "Looks for cases in which a score is not a similarity metric.",
            "It tries twelve properties on all partitions of up to N mentions, in exact arithmetic, and gives the smallest counter-examples."
        })
final class PropertiesCommand implements Runnable {
    enum To {
        TEXT,
        JSON,
        LATEX
    }

    private static final int LARGEST_SEARCH = 1000;
    private static final int MOST_TRIALS = 1_000_000;

    @Mixin
    private Terminal terminal;

    @Option(
            names = "--max-n",
            paramLabel = "N",
            description = "The most mentions: up to 9, or 8 with different mentions. Default: ${DEFAULT-VALUE}.")
    private int maxN = 6;

    @Option(
            names = "--convention",
            paramLabel = "slides|reference|corefud",
            description =
                    "Whose reading of BLANC's edge cases: the 2020 study's, the CoNLL-2012 scorer's or CorefUD's. Default: slides.")
    private Study study = Study.SLIDES;

    @Option(
            names = "--mentions",
            paramLabel = "same|different",
            description =
                    "Whether all sides hold the same mentions, or any of them, as with real systems. different also tries CEAF-u. Default: same.")
    private Mentions mentions = Mentions.SAME;

    @Option(
            names = "--random",
            paramLabel = "N",
            description = "Also search among random partitions of N mentions, up to 1000, and shrink what is found.")
    private @Nullable Integer random;

    @Option(
            names = "--trials",
            paramLabel = "N",
            description = "How many triples --random draws. Default: ${DEFAULT-VALUE}.")
    private int trials = 2000;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of --random. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--to", paramLabel = "text|json|latex", description = "Default: text.")
    private To to = To.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private MetricOptions choice;

    @Override
    public void run() {
        checkSizes();
        List<Metric> usual = new ArrayList<>(study.metrics());
        if (mentions == Mentions.DIFFERENT) {
            usual.add(Metrics.CEAF_UNION);
        }
        List<Metric> metrics = choice.among(usual);
        List<Finding> census = new ArrayList<>();
        for (int n = 1; n < maxN; n++) {
            census.addAll(Census.of(metrics, n, mentions, share -> {}));
        }
        // The last size takes nearly all the time.
        census.addAll(Census.of(metrics, maxN, mentions, new StageProgress(terminal, "All partitions, N = " + maxN)));
        List<Finding> search = random == null
                ? List.of()
                : new Search(random, mentions, trials, seed)
                        .run(metrics, new StageProgress(terminal, "Random partitions, N = " + random));
        PropertyReport report = new PropertyReport(study, mentions, maxN, metrics, census, search);
        output.print(
                switch (to) {
                    case TEXT -> report.text();
                    case JSON -> report.json().line();
                    case LATEX -> report.latex();
                });
    }

    private void checkSizes() {
        int reach = Census.reach(mentions);
        if (maxN > reach) {
            throw new UsageException("--max-n " + maxN + " is out of reach: the limit is " + reach
                    + ", and each further mention takes some twenty times as long. --random "
                    + Math.min(maxN, LARGEST_SEARCH) + " searches a sample instead");
        }
        OptionRanges.require("--max-n", maxN, 1, reach);
        OptionRanges.require("--trials", trials, 1, MOST_TRIALS);
        if (random != null) {
            OptionRanges.require("--random", random, 1, LARGEST_SEARCH);
        }
    }
}
