package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.cli.option.MetricOptions;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.ScoredDataset;
import org.arpent.cli.option.ScoringOptions;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.MacroReport;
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

    @Parameters(
            index = "2..*",
            paramLabel = "KEY RESPONSE",
            description = "More data sets. Each is scored alone, and then come the macro-averages.")
    private List<Path> more = new ArrayList<>();

    @Option(
            names = "--macro",
            description = "KEY and RESPONSE are folders in which each file or folder is a data set, paired by name."
                    + " Gives the macro-averages, as the CRAC shared tasks do.")
    private boolean macro;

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
        if (macro || !more.isEmpty()) {
            scoreSeveral();
        } else {
            scoreOne();
        }
    }

    private void scoreOne() {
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

    private void scoreSeveral() {
        if (more.size() % 2 != 0) {
            throw new UsageException("'" + more.get(more.size() - 1)
                    + "' is one argument too many: each further data set needs a KEY and a RESPONSE");
        }
        if (to == To.PERL) {
            throw new UsageException("--to perl has no lines for a macro-average; use text or json");
        }
        List<Path> paths = new ArrayList<>(List.of(keyPath, response));
        paths.addAll(more);
        Map<String, Evaluation> evaluations = new LinkedHashMap<>();
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < paths.size(); i += 2) {
            for (ScoredDataset dataset : datasets(paths.get(i), paths.get(i + 1))) {
                ScoringKey key = scoring.key(dataset.name(), dataset.key());
                checkFits(dataset.name(), key, evaluations);
                names.addAll(metrics.names(key));
                evaluations.put(dataset.name(), key.evaluate(key.pair(dataset.response()), metrics.more()));
            }
        }
        MacroReport report = new MacroReport(new ScoreReport(List.copyOf(names)), evaluations);
        if (to == To.JSON) {
            report.notes().forEach(note -> terminal.note("Note: " + note));
        }
        output.print(to == To.JSON ? report.json(perDocument).line() : report.text(perDocument));
    }

    private List<ScoredDataset> datasets(Path key, Path answers) {
        return macro
                ? ScoredDataset.within(key, answers, scoring.inputs(), terminal::warn)
                : List.of(ScoredDataset.of(key, answers, scoring.inputs()));
    }

    /** An average means nothing over different settings, or if it counts a data set twice. */
    private static void checkFits(String name, ScoringKey key, Map<String, Evaluation> earlier) {
        if (earlier.containsKey(name)) {
            throw new UsageException(
                    "the data set " + name + " is given twice; 'arpent compare' compares two responses");
        }
        earlier.forEach((other, evaluation) -> {
            if (!evaluation.settings().equals(key.settings())) {
                throw new UsageException(name + " and " + other + " are in formats whose default settings differ;"
                        + " give --match, --singletons, --zeros and --convention, so that both are scored alike");
            }
        });
    }

    /** The reference scorer has no block for these, and a script may count its blocks. */
    private static List<String> blocks(List<String> names) {
        return names.stream()
                .filter(name -> !Set.of("mentions", "mor", "zero", "conll").contains(name))
                .toList();
    }
}
