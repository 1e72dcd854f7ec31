package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.List;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.ScoringOptions;
import org.arpent.cli.report.ErrorPage;
import org.arpent.cli.report.ErrorReport;
import org.arpent.cli.task.ScoringKey;
import org.arpent.evaluate.Diagnosis;
import org.arpent.evaluate.Evaluation;
import org.arpent.format.AnswerKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "errors",
        description = {
            "Shows where a system goes wrong, by kind.",
            "It counts missing and extra mentions, wrong boundaries, split and merged entities, and missed and wrong links by type of pair, with examples. "
                    + ScoringOptions.DEFAULTS
        })
final class ErrorsCommand implements Runnable {
    enum To {
        TEXT,
        JSON,
        HTML
    }

    @Parameters(index = "0", paramLabel = "KEY", description = ScoringOptions.KEY)
    private Path keyPath;

    @Parameters(index = "1", paramLabel = "RESPONSE", description = "A system's answers, in any corpus format.")
    private Path response;

    @Option(
            names = "--to",
            paramLabel = "text|json|html",
            description = "html also shows key and response side by side. Default: text.")
    private To to = To.TEXT;

    @Option(
            names = "--examples",
            paramLabel = "N",
            description = "Examples of each type of mistake; 0 for counts alone. Default: ${DEFAULT-VALUE}.")
    private int examples = 3;

    @Mixin
    private OutputOption output;

    @Mixin
    private ScoringOptions scoring;

    @Override
    public void run() {
        OptionRanges.requireAtLeast("--examples", examples, 0);
        ScoringKey key = scoring.key(keyPath);
        List<AnswerKey.Pair> pairs = scoring.pair(key, response);
        Evaluation evaluation = key.evaluate(pairs, List.of());
        List<Diagnosis> documents = pairs.stream()
                .map(pair -> Diagnosis.of(pair.key(), pair.response(), key.settings()))
                .toList();
        ErrorReport report = new ErrorReport(key.settings(), documents, examples, evaluation.notes());
        output.print(
                switch (to) {
                    case TEXT -> report.text();
                    case JSON -> report.json().line();
                    case HTML -> ErrorPage.of("Errors of " + response.getFileName(), report);
                });
    }
}
