package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Scores;
import org.arpent.metric.Score;

/**
 * The scores of several data sets and their macro-average, as the CRAC shared tasks give it: each figure is the plain
 * mean of the data sets' figures, so a small data set weighs as much as a large one.
 *
 * @param each the report of one data set
 * @param datasets at least one, by name, and all under the same settings
 */
public record MacroReport(ScoreReport each, Map<String, Evaluation> datasets) {
    private static final String MEAN = "conll";
    private static final String ZEROS = "zero";

    public String text(boolean perDocument) {
        StringBuilder text = new StringBuilder(ScoreReport.describe(first().settings()))
                .append("Data sets: ")
                .append(datasets.size())
                .append("\n\n");
        Scores labels = first().total();
        List<Evaluation.Row> totals = new ArrayList<>();
        datasets.forEach((name, evaluation) -> {
            text.append(
                    perDocument
                            ? each.f1Table(name, labels, evaluation.documents()).text() + "\n"
                            : "");
            totals.add(new Evaluation.Row(name, evaluation.total()));
        });
        return text + each.f1Table("F1 by data set", labels, totals).text() + "\n"
                + each.table("Macro-average", labels, this::mean).text() + ScoreReport.noteLines(notes());
    }

    /** Shaped as the report of one data set, less the counts, and with each one's own report in {@code datasets}. */
    public JsonObject json(boolean perDocument) {
        JsonObject metrics = new JsonObject();
        for (String name : each.names()) {
            metrics.with(
                    name,
                    new JsonObject()
                            .with("recall", mean(name, Score::recall))
                            .with("precision", mean(name, Score::precision))
                            .with("f1", mean(name, Score::f1)));
        }
        List<JsonObject> reports = new ArrayList<>();
        datasets.forEach((name, evaluation) ->
                reports.add(each.json(evaluation, perDocument).with("name", name)));
        return new JsonObject()
                .with("settings", ScoreReport.json(first().settings()))
                .with(MEAN, mean(MEAN, Score::f1))
                .with("metrics", metrics)
                .with("notes", notes())
                .with("datasets", reports);
    }

    /** The notes of each data set, and what the average of zeros leaves out. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        ScoreReport averaged = new ScoreReport(
                each.names().stream().filter(name -> !name.equals(ZEROS)).toList());
        datasets.forEach((name, evaluation) ->
                averaged.notes(evaluation).forEach(note -> notes.add(SafeText.line(name) + ": " + note)));
        if (each.names().contains(ZEROS) && scores(ZEROS).size() < datasets.size()) {
            notes.add("Zeros are averaged over the data sets whose key has zero anaphors: "
                    + scores(ZEROS).size() + " of " + datasets.size() + ".");
        }
        return notes;
    }

    private double mean(String name, ToDoubleFunction<Score> figure) {
        return scores(name).stream().mapToDouble(figure).average().orElse(0);
    }

    /** Most corpora mark no zeros, and their 0 would say nothing of the system. */
    private List<Score> scores(String name) {
        return datasets.values().stream()
                .map(evaluation -> evaluation.score(name))
                .filter(score -> !name.equals(ZEROS)
                        || !score.parts().get(0).recallDenominator().isZero())
                .toList();
    }

    private Evaluation first() {
        return datasets.values().iterator().next();
    }
}
