package org.arpent.cli.report;

import java.util.List;
import java.util.Locale;
import org.arpent.audit.Correlation;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Settings;

/**
 * How each score follows a table of ratings.
 *
 * @param items how many responses, or responses to one document, were rated
 * @param unit what the bootstrap resampled, in the plural
 */
public record CorrelationReport(
        Settings settings, int items, String unit, Comparison resampling, List<Row> rows, List<String> notes) {
    public record Row(String name, String label, Correlation correlation) {}

    public String text() {
        String level = ComparisonReport.level(resampling.confidence());
        ReportTable table = new ReportTable(1, List.of("F1", "Spearman", level, "Kendall", level));
        for (Row row : rows) {
            Correlation correlation = row.correlation();
            table.add(
                    Double.isNaN(correlation.spearman().value())
                            ? List.of(row.label(), "constant", "", "constant")
                            : List.of(
                                    row.label(),
                                    format(correlation.spearman().value()),
                                    ComparisonReport.interval(correlation.spearman(), CorrelationReport::format),
                                    format(correlation.kendall().value()),
                                    ComparisonReport.interval(correlation.kendall(), CorrelationReport::format)));
        }
        return ScoreReport.describe(settings) + "Rated items: " + items + "\n\n" + table.text()
                + "\nSpearman's rho and Kendall's tau-b run from -1 to 1, where the score ranks the items as the ratings do."
                + "\nIntervals come from a bootstrap over " + unit + ".\n" + ScoreReport.noteLines(notes);
    }

    public JsonObject json() {
        return new JsonObject()
                .with("settings", ScoreReport.json(settings))
                .with("items", items)
                .with("resampled", unit)
                .with("rounds", resampling.rounds())
                .with("confidence", resampling.confidence())
                .with("seed", resampling.seed())
                .with(
                        "rows",
                        rows.stream()
                                .map(row -> new JsonObject()
                                        .with("score", row.name())
                                        .with(
                                                "spearman",
                                                ComparisonReport.json(
                                                        row.correlation().spearman()))
                                        .with(
                                                "kendall",
                                                ComparisonReport.json(
                                                        row.correlation().kendall())))
                                .toList())
                .with("notes", notes);
    }

    private static String format(double correlation) {
        return String.format(Locale.ROOT, "%.3f", correlation);
    }
}
