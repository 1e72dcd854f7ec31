package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.arpent.cli.option.MetricOptions;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.ScoringOptions;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.PerlReport;
import org.arpent.cli.report.ScoreReport;
import org.arpent.cli.task.ScoringKey;
import org.arpent.evaluate.Evaluation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "score",
        description = {"Scores a response against a key, as the official scorers do.", ScoringOptions.DEFAULTS})
final class ScoreCommand implements Runnable {
    enum To {
        TEXT,
        JSON,
        PERL
    }

    @Mixin
    private Terminal terminal;

    @Parameters(index = "0", paramLabel = "KEY", description = ScoringOptions.KEY)
    private Path keyPath;

    @Parameters(index = "1", paramLabel = "RESPONSE", description = "A system's answers, in any corpus format.")
    private Path response;

    @Option(
            names = "--to",
            paramLabel = "text|json|perl",
            description = "perl gives the lines of the CoNLL-2012 reference scorer. Default: text.")
    private To to = To.TEXT;

    @Option(names = "--per-document", description = "Also give the scores of each document.")
    private boolean perDocument;

    @Mixin
    private OutputOption output;

    @Mixin
    private MetricOptions metrics;

    @Mixin
    private ScoringOptions scoring;

    @Override
    public void run() {
        ScoringKey key = scoring.key(keyPath);
        List<String> names = metrics.names(key);
        Evaluation evaluation = scoring.evaluate(key, response, metrics.more());
        ScoreReport report = new ScoreReport(names);
        String result =
                switch (to) {
                    case TEXT -> report.text(evaluation, perDocument);
                    case JSON -> report.json(evaluation, perDocument).line();
                    case PERL -> PerlReport.of(evaluation, metrics.isAll() ? blocks(names) : names, perDocument);
                };
        // What the text holds must not be lost on those who pipe the other forms into a script.
        if (to == To.PERL) {
            terminal.note(ScoreReport.describe(key.settings()).strip());
        }
        if (to != To.TEXT) {
            report.notes(evaluation).forEach(note -> terminal.note("Note: " + note));
        }
        output.print(result);
    }

    /** The reference scorer has no block for these, and a script may count its blocks. */
    private static List<String> blocks(List<String> names) {
        return names.stream()
                .filter(name -> !Set.of("mentions", "mor", "zero", "conll").contains(name))
                .toList();
    }
}
