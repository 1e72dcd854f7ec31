package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Scores;
import org.arpent.evaluate.Settings;
import org.arpent.metric.Counts;
import org.arpent.metric.Score;

/**
 * Scores as tables and as JSON.
 *
 * @param names the metrics to show. The CoNLL mean comes with them in any case
 */
public record ScoreReport(List<String> names) {
    private static final String MEAN = "conll";

    public ScoreReport {
        names = names.stream().filter(name -> !name.equals(MEAN)).toList();
    }

    /** The settings as the options that give them. */
    public static String describe(Settings settings) {
        return "Settings: --match %s --singletons %s --zeros %s --convention %s\n"
                .formatted(
                        JsonObject.name(settings.match()),
                        JsonObject.name(settings.singletons()),
                        JsonObject.name(settings.zeros()),
                        JsonObject.name(settings.convention()));
    }

    public static JsonObject json(Settings settings) {
        return new JsonObject()
                .with("match", settings.match())
                .with("singletons", settings.singletons())
                .with("zeros", settings.zeros())
                .with("convention", settings.convention());
    }

    /** The settings, the documents if asked, the totals and the notes. */
    public String text(Evaluation evaluation, boolean perDocument) {
        StringBuilder text = new StringBuilder(describe(evaluation.settings()))
                .append("Documents: ")
                .append(evaluation.documents().size())
                .append("\n\n");
        Scores total = evaluation.total();
        if (perDocument) {
            text.append(f1Table("F1 by document", total, evaluation.documents()).text())
                    .append('\n');
        }
        text.append(table("Metric", total, (name, figure) -> figure.applyAsDouble(total.score(name)))
                .text());
        return text + noteLines(notes(evaluation));
    }

    /** Notes as the last paragraph of a text. */
    static String noteLines(List<String> notes) {
        return notes.isEmpty() ? "" : "\nNote: " + String.join("\nNote: ", notes) + "\n";
    }

    /** A row of percentages for each metric. {@code figure} gives a metric's recall, precision or F1. */
    ReportTable table(String title, Scores labels, ToDoubleBiFunction<String, ToDoubleFunction<Score>> figure) {
        ReportTable table = new ReportTable(1, List.of(title, "Recall", "Precision", "F1"));
        for (String name : names) {
            table.add(List.of(
                    labels.label(name),
                    ReportTable.percent(figure.applyAsDouble(name, Score::recall)),
                    ReportTable.percent(figure.applyAsDouble(name, Score::precision)),
                    ReportTable.percent(figure.applyAsDouble(name, Score::f1))));
        }
        return table.add(
                List.of(labels.label(MEAN), "", "", ReportTable.percent(figure.applyAsDouble(MEAN, Score::f1))));
    }

    /** Each metric's F1 in each row, such as a document. */
    ReportTable f1Table(String title, Scores labels, List<Evaluation.Row> rows) {
        List<String> columns = ReportTable.cells(names, List.of(MEAN));
        ReportTable table = new ReportTable(
                1,
                ReportTable.cells(
                        List.of(title), columns.stream().map(labels::label).toList()));
        for (Evaluation.Row row : rows) {
            List<String> cells = new ArrayList<>(List.of(row.id()));
            columns.forEach(name ->
                    cells.add(ReportTable.percent(row.scores().score(name).f1())));
            table.add(cells);
        }
        return table;
    }

    public JsonObject json(Evaluation evaluation, boolean perDocument) {
        JsonObject json = addTo(new JsonObject().with("settings", json(evaluation.settings())), evaluation.total())
                .with("notes", notes(evaluation));
        if (perDocument) {
            json.with(
                    "documents",
                    evaluation.documents().stream()
                            .map(row -> addTo(new JsonObject().with("id", row.id()), row.scores()))
                            .toList());
        }
        return json;
    }

    /** Sets an object's {@code conll} and {@code metrics}, and returns it. */
    public JsonObject addTo(JsonObject object, Scores scores) {
        JsonObject metrics = new JsonObject();
        for (String name : names) {
            Score score = scores.score(name);
            List<Counts> parts = scores.counts(name);
            JsonObject metric = ratios(score);
            if (parts.size() == 1) {
                addCounts(metric, parts.get(0));
            } else {
                metric.with(
                        "parts",
                        parts.stream()
                                .map(part -> addCounts(ratios(new Score(List.of(part))), part))
                                .toList());
            }
            metrics.with(name, metric);
        }
        return object.with(MEAN, scores.conll()).with("metrics", metrics);
    }

    private static JsonObject ratios(Score score) {
        return new JsonObject()
                .with("recall", score.recall())
                .with("precision", score.precision())
                .with("f1", score.f1());
    }

    private static JsonObject addCounts(JsonObject object, Counts counts) {
        return object.with("recall_numerator", counts.recallNumerator().doubleValue())
                .with("recall_denominator", counts.recallDenominator().doubleValue())
                .with("precision_numerator", counts.precisionNumerator().doubleValue())
                .with("precision_denominator", counts.precisionDenominator().doubleValue());
    }

    /** What could make a reader misjudge these scores. */
    public List<String> notes(Evaluation evaluation) {
        List<String> notes = new ArrayList<>(evaluation.notes());
        Scores total = evaluation.total();
        if (total.counts("mentions").get(0).recallDenominator().isZero()) {
            boolean dropped = evaluation.settings().singletons() == Settings.Singletons.DROP;
            notes.add("The key has no mentions" + (dropped ? " once singletons are dropped" : "")
                    + ", so there is nothing to score and every metric is 0.");
            return notes;
        }
        if (total.counts("muc").get(0).recallDenominator().isZero()) {
            notes.add("The key has only singletons, so MUC has nothing to score. Its 0 still enters the CoNLL mean.");
        }
        names.stream()
                .filter(name -> !name.equals("muc") && total.score(name).isEmpty())
                .forEach(name -> notes.add(total.label(name) + ": nothing to score on either side, hence 0."));
        return notes;
    }
}
