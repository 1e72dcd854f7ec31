package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.List;
import org.arpent.cli.option.BootstrapOptions;
import org.arpent.cli.option.InputOptions;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.ScoringOptions;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.AgreementPage;
import org.arpent.cli.report.AgreementReport;
import org.arpent.cli.task.AgreementTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "agree",
        customSynopsis = "arpent agree [OPTIONS] A B [C...]",
        description = {
            "Measures how far annotators agree, and shows where they differ.",
            "It gives their agreement on mentions, Krippendorff's alpha with the MASI distance, and each pair's scores."
                    + " Only those scores depend on --match, --singletons, --zeros and --convention."
        })
final class AgreeCommand implements Runnable {
    enum To {
        TEXT,
        JSON,
        HTML
    }

    @Mixin
    private Terminal terminal;

    @Parameters(
            arity = "2..*",
            paramLabel = "ANNOTATOR",
            description = "One annotator's documents, in any corpus format. " + InputOptions.DESCRIPTION)
    private List<Path> annotators;

    @Option(
            names = "--to",
            paramLabel = "text|json|html",
            description = "html shows where they differ in the text. Default: text.")
    private To to = To.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private BootstrapOptions resampling = new BootstrapOptions(AgreementTask.ROUNDS);

    @Mixin
    private ScoringOptions scoring;

    @Override
    public void run() {
        resampling.check();
        AgreementReport report = AgreementTask.run(
                annotators.stream().map(Path::toString).toList(),
                annotators.stream().map(scoring::read).toList(),
                scoring.chosen(),
                resampling.comparison(),
                terminal::warn);
        output.print(
                switch (to) {
                    case TEXT -> report.text();
                    case JSON -> report.json().line();
                    case HTML -> AgreementPage.of(report);
                });
    }
}
