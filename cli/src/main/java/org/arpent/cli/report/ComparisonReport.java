package org.arpent.cli.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.arpent.audit.Estimate;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Comparison.Result;
import org.arpent.evaluate.Settings;

/** Two responses side by side, with intervals and p-values. */
public record ComparisonReport(
        String a,
        String b,
        Settings settings,
        int documents,
        Comparison comparison,
        List<Result> results,
        List<String> notes) {

    public String text() {
        String level = level(comparison.confidence());
        ReportTable table = new ReportTable(1, List.of("F1", "A", level, "B", level, "B - A", level, "p", ""));
        DoubleFunction<String> signed = value -> String.format(Locale.ROOT, "%+.2f", 100 * value);
        for (Result result : results) {
            table.add(List.of(
                    result.label(),
                    ReportTable.percent(result.a().value()),
                    interval(result.a(), ReportTable::percent),
                    ReportTable.percent(result.b().value()),
                    interval(result.b(), ReportTable::percent),
                    signed.apply(result.difference().value()),
                    interval(result.difference(), signed),
                    result.p() < 0.00005 ? "<0.0001" : String.format(Locale.ROOT, "%.4f", result.p()),
                    isSignificant(result) ? "*" : ""));
        }
        return new ReportTable(2, List.of("A:", a)).add(List.of("B:", b)).text()
                + ScoreReport.describe(settings)
                + "Documents: " + documents + "\n\n"
                + table.text()
                + """

                Intervals come from a paired bootstrap over documents. p is from a two-sided approximate-randomisation
                test: the chance of so large a difference if A and B were interchangeable. * marks p < %s.
                %s rounds, seed %s.
                """.formatted(alpha(), ReportTable.count(comparison.rounds()), comparison.seed())
                + ScoreReport.noteLines(notes);
    }

    public JsonObject json() {
        JsonObject metrics = new JsonObject();
        for (Result result : results) {
            metrics.with(
                    result.name(),
                    new JsonObject()
                            .with("a", json(result.a()))
                            .with("b", json(result.b()))
                            .with("difference", json(result.difference()))
                            .with("p", result.p())
                            .with("significant", isSignificant(result)));
        }
        return new JsonObject()
                .with("settings", ScoreReport.json(settings))
                .with("a", a)
                .with("b", b)
                .with("documents", documents)
                .with("rounds", comparison.rounds())
                .with("confidence", comparison.confidence())
                .with("seed", comparison.seed())
                .with("metrics", metrics)
                .with("notes", notes);
    }

    private boolean isSignificant(Result result) {
        return result.p() < alpha().doubleValue();
    }

    private BigDecimal alpha() {
        return BigDecimal.ONE.subtract(BigDecimal.valueOf(comparison.confidence()));
    }

    /** The head of a column of intervals. */
    static String level(double confidence) {
        return BigDecimal.valueOf(confidence).movePointRight(2).toPlainString() + "% interval";
    }

    static String interval(Estimate estimate, DoubleFunction<String> format) {
        return "[" + format.apply(estimate.low()) + ", " + format.apply(estimate.high()) + "]";
    }

    static JsonObject json(Estimate estimate) {
        return new JsonObject()
                .with("value", estimate.value())
                .with("low", estimate.low())
                .with("high", estimate.high());
    }
}
