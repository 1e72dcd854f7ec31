package org.arpent.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.arpent.cli.option.InputOptions;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.PerlReport;
import org.arpent.cli.report.ScoreReport;
import org.arpent.cli.task.ScoringKey;
import org.arpent.document.InputException;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.AnswerKey;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "conll-scorer",
        description = "Scores with the arguments and the output of the CoNLL-2012 scorer, scorer.pl.")
final class ConllScorerCommand implements Runnable {
    private static final String TOTALS_ONLY = "none";

    enum Asked {
        MUC,
        BCUB,
        CEAFM,
        CEAFE,
        BLANC,
        LEA,
        ALL;

        /** Version 8.01 has no LEA, and a script may count the blocks of {@code all}. */
        List<String> metrics() {
            Asked[] asked = this == ALL ? new Asked[] {MUC, BCUB, CEAFM, CEAFE, BLANC} : new Asked[] {this};
            return Arrays.stream(asked).map(JsonObject::name).toList();
        }
    }

    @Mixin
    private Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "METRIC",
            description = "muc, bcub, ceafm, ceafe, blanc or lea; or all, for the first five.")
    private Asked asked;

    @Parameters(index = "1", paramLabel = "KEY", description = "The right answers.")
    private Path keyPath;

    @Parameters(index = "2", paramLabel = "RESPONSE", description = "A system's answers.")
    private Path responsePath;

    @Parameters(
            index = "3",
            arity = "0..1",
            paramLabel = "NAME",
            description = "The one document to score, as it is named after '#begin document'; or none, for the totals"
                    + " alone. Default: every document, and then the totals.")
    private @Nullable String name;

    @Mixin
    private InputOptions inputs;

    @Override
    public void run() {
        List<Entry> key = read(keyPath);
        if (key.isEmpty() && isOneDocument()) {
            throw new InputException(keyPath.toString(), "no document is named '" + name + "'");
        }
        List<Entry> response = read(responsePath);
        ScoringKey byPosition =
                new ScoringKey(keyPath.toString(), key, ScoringKey.Chosen.of(Settings.CONLL, true), terminal::warn);
        List<AnswerKey.Pair> pairs = byPosition.pair(response);
        warnOfOtherWords(key, response);
        Evaluation evaluation = byPosition.evaluate(pairs, List.of());
        List<String> headings = pairs.stream()
                .map(pair -> isOneDocument() && name != null
                        ? name
                        : PerlReport.heading(pair.key().document()))
                .toList();
        new ScoreReport(asked.metrics()).notes(evaluation).forEach(note -> terminal.note("Note: " + note));
        terminal.out()
                .print(PerlReport.ofScript(
                        evaluation, asked.metrics(), TOTALS_ONLY.equals(name) ? List.of() : headings));
    }

    private boolean isOneDocument() {
        return name != null && !name.equals(TOTALS_ONLY);
    }

    private List<Entry> read(Path path) {
        List<Entry> entries = inputs.corpus(List.of(path)).entries();
        if (!isOneDocument()) {
            return entries;
        }
        // The reader of the files also reads the name, so that both give the same id. Jsonlines adds _0 to it.
        byte[] header = ("#begin document " + name + "\n#end document\n").getBytes(UTF_8);
        String id = Corpus.of(new ByteArrayInputStream(header), "NAME")
                .withFormat(Format.CONLL2012)
                .entries()
                .get(0)
                .document()
                .id();
        return entries.stream()
                .filter(entry ->
                        List.of(id, id + "_0").contains(entry.document().id()))
                .toList();
    }

    /** scorer.pl never looks at the words, so a script may write any. What stops {@code score} is a warning here. */
    private void warnOfOtherWords(List<Entry> key, List<Entry> response) {
        try {
            AnswerKey.of(ScoringKey.tokenised(key), warning -> {}).pair(ScoringKey.tokenised(response));
        } catch (InputException e) {
            terminal.warn(String.valueOf(e.getMessage()).replaceFirst("\\. To score by position.*", "")
                    + "; mentions are scored by position, as scorer.pl does");
        }
    }
}
