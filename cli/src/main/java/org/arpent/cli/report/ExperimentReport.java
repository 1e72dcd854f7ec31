package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.arpent.evaluate.Comparison;
import org.arpent.inspect.Node;
import org.arpent.metric.Score;
import org.arpent.pairwise.experiment.ExperimentResults;
import org.arpent.pairwise.experiment.Protocol;

/** An experiment's results as text, LaTeX and JSON. */
public record ExperimentReport(Protocol protocol, ExperimentResults results) {
    private static final List<String> METRICS = List.of("muc", "bcub", "ceafe");

    public String text() {
        StringBuilder text = new StringBuilder(String.join("\n", preamble()) + "\n");
        text.append(tables((title, table) -> "\n" + title + "\n" + table.text()));
        text.append(ScoreReport.noteLines(notes()));
        Map<Node, List<String>> uses = new LinkedHashMap<>();
        results.trees()
                .forEach(tree -> uses.computeIfAbsent(tree.root(), root -> new ArrayList<>())
                        .add(use(tree)));
        uses.forEach((root, own) -> text.append("\nTree of ")
                .append(SafeText.line(String.join("; ", own)))
                .append(". Counts are of training pairs, held out.\n")
                .append(new TreeReport(root).text(true)));
        return text.toString();
    }

    private static String use(ExperimentResults.Tree tree) {
        return tree.model() + " with " + String.join(", ", tree.decoders())
                + (tree.genre().isEmpty() ? "" : " on " + tree.genre());
    }

    public String latex() {
        List<String> comments = ReportTable.cells(preamble(), notes());
        return comments.stream().map(line -> "% " + line + "\n").collect(Collectors.joining())
                + tables((title, table) -> "\n" + table.latex(title));
    }

    private List<String> preamble() {
        Comparison comparison = protocol.comparison();
        String level = ReportTable.percent(comparison.confidence()).replaceFirst("\\.?0+$", "");
        return List.of(
                "Gold mentions without singletons; " + ReportTable.count(results.pairs())
                        + " training pairs. Gain is over the single model.",
                results.documents() == 1
                        ? "There is one test document, so the intervals and p say nothing."
                        : "Intervals (" + level + "%) and p come from " + ReportTable.count(comparison.rounds())
                                + " resamples of the " + ReportTable.count(results.documents()) + " test documents.");
    }

    private List<String> notes() {
        return results.rows().stream()
                .filter(row -> row.fallbacks() > 0)
                .map(row -> String.format(
                        Locale.ROOT,
                        "With the %s model, %s fell back to greedy merging in part of %d document%s (too large to solve in %d s).",
                        row.model(),
                        row.decoder(),
                        row.fallbacks(),
                        row.fallbacks() == 1 ? "" : "s",
                        protocol.timeLimit().toSeconds()))
                .toList();
    }

    private String tables(BiFunction<String, ReportTable, String> layout) {
        Map<String, ReportTable> tables = new LinkedHashMap<>();
        for (ExperimentResults.Row row : results.rows()) {
            tables.computeIfAbsent("Decoder " + row.decoder(), title -> scoreTable())
                    .add(cells(row));
        }
        ReportTable sequences = new ReportTable(3, List.of("Decoder", "Genre", "Sequence", "Dev", "Leaves"));
        results.trees().stream()
                .filter(tree -> !tree.sequence().isEmpty())
                .forEach(tree -> sequences.add(List.of(
                        String.join(", ", tree.decoders()),
                        tree.genre().isEmpty() ? "(overall)" : tree.genre(),
                        String.join(", ", tree.sequence()),
                        ReportTable.percent(tree.dev()),
                        ReportTable.count(tree.root().leaves()))));
        tables.put("Sequences chosen on dev", sequences);
        results.anaphoricity()
                .forEach((form, counts) -> tables.computeIfAbsent(
                                "Anaphoricity detection",
                                title -> new ReportTable(1, List.of("Detector", "P", "R", "F1")))
                        .add(List.of(
                                form,
                                ReportTable.percent(counts.precision()),
                                ReportTable.percent(counts.recall()),
                                ReportTable.percent(counts.f1()))));
        return tables.entrySet().stream()
                .map(table -> layout.apply(table.getKey(), table.getValue()))
                .collect(Collectors.joining());
    }

    private static ReportTable scoreTable() {
        return new ReportTable(
                1,
                List.of(
                        "Model",
                        "MUC P",
                        "R",
                        "F1",
                        "B3 P",
                        "R",
                        "F1",
                        "CEAF P",
                        "R",
                        "F1",
                        "Mean",
                        "Interval",
                        "Gain",
                        "p"));
    }

    private static List<String> cells(ExperimentResults.Row row) {
        List<String> cells = new ArrayList<>(List.of(row.model()));
        for (String metric : METRICS) {
            Score score = row.scores().score(metric);
            cells.addAll(List.of(
                    ReportTable.percent(score.precision()),
                    ReportTable.percent(score.recall()),
                    ReportTable.percent(score.f1())));
        }
        Comparison.Result result = row.againstSingle();
        cells.add(ReportTable.percent(row.scores().conll()));
        cells.add(String.format(
                Locale.ROOT,
                "%.1f-%.1f",
                100 * result.b().low(),
                100 * result.b().high()));
        if (!row.model().equals("single")) {
            cells.add(String.format(
                    Locale.ROOT, "%+.2f", 100 * result.difference().value()));
            cells.add(String.format(Locale.ROOT, "%.4f", result.p()));
        }
        return cells;
    }

    public JsonObject json() {
        JsonObject settings = new JsonObject()
                .with("passes", protocol.learning().passes())
                .with("aggressiveness", protocol.learning().aggressiveness())
                .with("averaging", protocol.learning().averaged())
                .with("indicators", protocol.indicators())
                .with("depth", protocol.depth())
                .with("window", protocol.window())
                .with("genre_documents", protocol.genreDocuments())
                .with("time_limit", protocol.timeLimit().toSeconds())
                .with("rounds", protocol.comparison().rounds())
                .with("confidence", protocol.comparison().confidence())
                .with("seed", protocol.comparison().seed());
        JsonObject anaphoricity = new JsonObject();
        results.anaphoricity()
                .forEach((form, counts) -> anaphoricity.with(form, TreeReport.counts(new JsonObject(), counts)));
        return new JsonObject()
                .with("settings", settings)
                .with("pairs", results.pairs())
                .with("documents", results.documents())
                .with(
                        "rows",
                        results.rows().stream().map(ExperimentReport::json).toList())
                .with(
                        "trees",
                        results.trees().stream().map(ExperimentReport::json).toList())
                .with("anaphoricity", anaphoricity)
                .with("notes", notes());
    }

    private static JsonObject json(ExperimentResults.Row row) {
        Comparison.Result result = row.againstSingle();
        return new ScoreReport(METRICS)
                .addTo(new JsonObject().with("decoder", row.decoder()).with("model", row.model()), row.scores())
                .with("interval", ComparisonReport.json(result.b()))
                .with("gain", ComparisonReport.json(result.difference()).with("p", result.p()))
                .with("fallbacks", row.fallbacks());
    }

    private static JsonObject json(ExperimentResults.Tree tree) {
        return new JsonObject()
                .with("model", tree.model())
                .with("decoders", tree.decoders())
                .with("genre", tree.genre())
                .with("sequence", tree.sequence())
                .with("dev", tree.dev())
                .with("tree", new TreeReport(tree.root()).json());
    }
}
