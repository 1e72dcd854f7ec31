package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.arpent.audit.Bias;
import org.arpent.audit.Partition;
import org.arpent.audit.Study;
import org.arpent.cli.option.InputOptions;
import org.arpent.cli.option.MetricOptions;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.StageProgress;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.BiasPage;
import org.arpent.cli.report.BiasReport;
import org.arpent.cli.task.ScoringKey;
import org.arpent.document.InputException;
import org.arpent.format.Entry;
import org.arpent.metric.Metric;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bias",
        description = {
            "Shows how scores move with the key while the error rate stays fixed.",
            "It varies the number of entities, the share of singletons and the length, for five kinds of error (split, merge, move, drop, add) and three trivial answers."
        })
final class BiasCommand implements Runnable {
    enum To {
        TEXT,
        CSV,
        JSON,
        HTML
    }

    private static final int MOST_SAMPLES = 10_000;

    @Mixin
    private Terminal terminal;

    @Parameters(
            paramLabel = "INPUT",
            arity = "0..*",
            description = "Your own annotated corpus. " + InputOptions.DESCRIPTION + " Default: generated keys.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--rate",
            paramLabel = "P",
            description = "The share of mentions that are wrong, up to 0.5. Default: ${DEFAULT-VALUE}.")
    private double rate = 0.1;

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "The least number of responses behind each figure. Default: ${DEFAULT-VALUE}.")
    private int samples = 100;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same figures. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--to", paramLabel = "text|csv|json|html", description = "html has plots. Default: text.")
    private To to = To.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private MetricOptions choice;

    @Mixin
    private InputOptions inputs;

    @Override
    public void run() {
        OptionRanges.require("--samples", samples, 2, MOST_SAMPLES);
        if (!(rate > 0 && rate <= 0.5)) {
            throw new UsageException("--rate must be above 0 and at most 0.5; 0.1 means one mention in ten");
        }
        Bias bias = new Bias(rate, samples, seed);
        List<Metric> metrics = choice.among(Study.REFERENCE.metrics());
        BiasReport report;
        if (paths.isEmpty()) {
            report = new BiasReport(
                    "generated keys", bias, metrics, bias.generated(metrics, new StageProgress(terminal, "Scoring")));
        } else {
            List<Partition> keys = keys();
            report = new BiasReport(
                    "the corpus's documents (" + keys.size() + ")",
                    bias,
                    metrics,
                    bias.on(keys, metrics, new StageProgress(terminal, "Scoring")));
        }
        output.print(
                switch (to) {
                    case TEXT -> report.text();
                    case CSV -> report.csv();
                    case JSON -> report.json().line();
                    case HTML -> BiasPage.of(report);
                });
    }

    /** Only the sizes of its entities matter to a document's scores. */
    private List<Partition> keys() {
        List<Partition> keys = new ArrayList<>();
        for (Entry entry : ScoringKey.tokenised(inputs.corpus(paths).entries())) {
            keys.add(Partition.ofSizes(entry.annotated().chains().stream()
                    .map(chain -> chain.mentions().size())
                    .toList()));
        }
        keys.removeIf(key -> key.mentions() == 0);
        if (keys.isEmpty()) {
            throw new InputException(InputOptions.names(paths), "there is no coreference annotation here");
        }
        return keys;
    }
}
