package org.arpent.cli.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.arpent.audit.Answer;
import org.arpent.audit.Bias;
import org.arpent.audit.Bias.Point;
import org.arpent.audit.Factor;
import org.arpent.metric.Metric;

/**
 * How scores move with the traits of the key.
 *
 * @param keys what the keys were, such as {@code generated keys}
 */
public record BiasReport(String keys, Bias bias, List<Metric> metrics, List<Point> points) {
    static final String SHIFT = "Change in F1 from the lowest level to the highest. An unbiased score would show 0.";

    static final String CAVEAT =
            "Errors are counted in mentions, as CEAF-m counts them, so its lines are flat almost by design.";

    static String title(Factor factor) {
        return switch (factor) {
            case ENTITIES -> "Number of entities";
            case SINGLETONS -> "Singletons, in % of mentions";
            case LENGTH -> "Length, in mentions";
        };
    }

    String introduction() {
        return "On %s, with %s%% of mentions wrong in one way at a time. Each figure is a mean over at least %s responses (seed %s)."
                .formatted(keys, decimals(100 * bias.rate(), 1), bias.samples(), bias.seed());
    }

    /** For each level in turn, a point for each metric. */
    List<List<Point>> levels(Factor factor, Answer answer) {
        List<Point> chosen = points.stream()
                .filter(point -> point.factor() == factor && point.answer() == answer)
                .toList();
        List<List<Point>> levels = new ArrayList<>();
        for (int at = 0; at < chosen.size(); at += metrics.size()) {
            levels.add(chosen.subList(at, at + metrics.size()));
        }
        return levels;
    }

    ReportTable shifts() {
        ReportTable table = new ReportTable(2, ReportTable.cells(List.of("Factor", "Error"), labels()));
        for (Factor factor : Factor.values()) {
            for (Answer answer : answers(false)) {
                List<List<Point>> levels = levels(factor, answer);
                List<Point> low = levels.get(0);
                List<Point> high = levels.get(levels.size() - 1);
                String range = title(factor) + ": " + level(low.get(0)) + " to " + level(high.get(0));
                List<String> row =
                        new ArrayList<>(List.of(answer.ordinal() == 0 ? range : "", JsonObject.name(answer)));
                for (int m = 0; m < metrics.size(); m++) {
                    long tenths =
                            Math.round(1000 * (high.get(m).f1() - low.get(m).f1()));
                    row.add((tenths > 0 ? "+" : "") + decimals(tenths / 10.0, 1));
                }
                table.add(row);
            }
        }
        return table;
    }

    /** The F1 of each answer at each level. */
    ReportTable table(Factor factor) {
        ReportTable table = new ReportTable(1, ReportTable.cells(List.of("Response", "Level", "% wrong"), labels()));
        for (Answer answer : Answer.values()) {
            String name = JsonObject.name(answer);
            for (List<Point> level : levels(factor, answer)) {
                Point first = level.get(0);
                table.add(ReportTable.cells(
                        List.of(name, level(first), answer.isTrivial() ? "" : decimals(100 * first.errorRate(), 1)),
                        level.stream()
                                .map(point -> decimals(100 * point.f1(), 1))
                                .toList()));
                name = "";
            }
        }
        return table;
    }

    static List<Answer> answers(boolean trivial) {
        return Arrays.stream(Answer.values())
                .filter(answer -> answer.isTrivial() == trivial)
                .toList();
    }

    public String text() {
        StringBuilder text = new StringBuilder(introduction().replace(". Each", ".\nEach"))
                .append("\n\n" + SHIFT + "\n" + CAVEAT + "\n\n")
                .append(shifts().text());
        for (Factor factor : Factor.values()) {
            text.append("\nF1 by level. ")
                    .append(title(factor))
                    .append(":\n\n")
                    .append(table(factor).text());
        }
        return text + "\nall-singletons, one-entity and random are trivial answers, which ignore the key's links."
                + "\n% wrong falls short of the rate where a key leaves no room for more errors of that kind.\n";
    }

    public String csv() {
        ReportTable table = new ReportTable(
                0, List.of("factor", "level", "response", "error_rate", "score", "f1", "standard_error"));
        for (Point point : points) {
            table.add(List.of(
                    JsonObject.name(point.factor()),
                    decimals(point.level(), 2),
                    JsonObject.name(point.answer()),
                    point.answer().isTrivial() ? "" : decimals(point.errorRate(), 6),
                    point.metric().name(),
                    decimals(point.f1(), 6),
                    decimals(point.standardError(), 6)));
        }
        return table.csv();
    }

    public JsonObject json() {
        return new JsonObject()
                .with("keys", keys)
                .with("rate", bias.rate())
                .with("samples", bias.samples())
                .with("seed", bias.seed())
                .with("rows", points.stream().map(BiasReport::json).toList());
    }

    private static JsonObject json(Point point) {
        return new JsonObject()
                .with("factor", point.factor())
                .with("level", point.level())
                .with("response", point.answer())
                .with("error_rate", point.answer().isTrivial() ? Double.NaN : point.errorRate())
                .with("score", point.metric().name())
                .with("f1", point.f1())
                .with("standard_error", point.standardError());
    }

    private List<String> labels() {
        return metrics.stream().map(Metric::label).toList();
    }

    static String level(Point point) {
        return decimals(point.level(), 0);
    }

    static String decimals(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }
}
