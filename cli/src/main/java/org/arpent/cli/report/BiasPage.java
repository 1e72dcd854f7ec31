package org.arpent.cli.report;

import static org.arpent.cli.report.BiasReport.decimals;
import static org.arpent.cli.report.Html.escape;

import java.util.List;
import org.arpent.audit.Answer;
import org.arpent.audit.Bias.Point;
import org.arpent.audit.Factor;

/** A {@link BiasReport} as a web page, with a plot for each factor and kind of response. */
public final class BiasPage {
    /** Colours that readers with a colour deficiency can tell apart; dashes differ as well. */
    private static final List<String> COLOURS =
            List.of("#d55e00", "#0072b2", "#009e73", "#cc79a7", "var(--ink)", "#e69f00", "#56b4e9", "#8c6bd6");

    private static final List<String> DASHES = List.of("none", "6 3", "none", "2 3", "none", "8 3 2 3");

    private static final int LEFT = 44;
    private static final int WIDTH = 204;
    private static final int TOP = 8;
    private static final int HEIGHT = 150;
    private static final int TICKS = 5;

    private static final String STYLE = """
            .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1rem; }
            figure { margin: 0; }
            figcaption { min-height: 2.6rem; font-size: 0.85rem; }
            svg text { fill: var(--muted); font-size: 10px; }
            .legend { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; margin: 1rem 0; }
            details { margin-top: 0.75rem; }
            """;

    private BiasPage() {}

    public static String of(BiasReport report) {
        StringBuilder html = new StringBuilder("<p>" + escape(report.introduction()) + "</p>\n")
                .append(
                        "<p>Lines show F1. In the first five plots of each section, the error rate is the same all along ")
                .append("a line, so a slope is a bias. The last three show what takes no skill to earn. "
                        + BiasReport.CAVEAT + "</p>\n")
                .append("<div class=\"legend panel\">");
        for (int m = 0; m < report.metrics().size(); m++) {
            html.append(
                    "<span><svg width=\"30\" height=\"10\" aria-hidden=\"true\"><path d=\"M0 5H30\" %s/></svg> %s</span>"
                            .formatted(stroke(m), escape(report.metrics().get(m).label())));
        }
        html.append("</div>\n");
        for (Factor factor : Factor.values()) {
            html.append("<h2>").append(BiasReport.title(factor)).append("</h2>\n<div class=\"plots\">\n");
            for (Answer answer : Answer.values()) {
                html.append("<figure><figcaption><b>%s</b>: %s</figcaption>%s</figure>\n"
                        .formatted(
                                JsonObject.name(answer),
                                meaning(answer),
                                plot(factor, answer, report.levels(factor, answer), floor(report, factor, answer))));
            }
            html.append("</div>\n<details><summary>The figures</summary>\n")
                    .append(report.table(factor).html())
                    .append("</details>\n");
        }
        html.append("<h2>Summary</h2>\n<p>" + BiasReport.SHIFT + "</p>\n")
                .append(report.shifts().html());
        return Html.page("How coreference scores are biased", STYLE, html.toString());
    }

    private static String meaning(Answer answer) {
        return switch (answer) {
            case SPLIT -> "parts of entities are cut off";
            case MERGE -> "entities are joined to larger ones";
            case MOVE -> "mentions go to another entity";
            case DROP -> "mentions are left out";
            case ADD -> "mentions that the key lacks are added";
            case ALL_SINGLETONS -> "each mention stands alone";
            case ONE_ENTITY -> "all mentions are joined";
            case RANDOM -> "entities of the right sizes are filled at random";
        };
    }

    /** Where the F1 axis starts, in percent. The five errors share one scale, and the trivial answers another. */
    private static int floor(BiasReport report, Factor factor, Answer answer) {
        double least = report.points().stream()
                .filter(point -> point.factor() == factor && point.answer().isTrivial() == answer.isTrivial())
                .mapToDouble(Point::f1)
                .min()
                .orElse(0);
        return answer.isTrivial() && least >= 0 ? 0 : (int) Math.min(90, 10 * Math.floor(10 * least));
    }

    /** Both axes are linear, and that of the levels starts at 0. */
    private static String plot(Factor factor, Answer answer, List<List<Point>> levels, int floor) {
        StringBuilder svg = new StringBuilder("<svg viewBox=\"0 0 264 194\" role=\"img\" aria-label=\"F1 for %s. %s\">"
                .formatted(JsonObject.name(answer), BiasReport.title(factor)));
        for (int tick = 0; tick <= TICKS; tick++) {
            int y = TOP + HEIGHT - HEIGHT * tick / TICKS;
            svg.append(
                    "<path d=\"M%s %sh%s\" stroke=\"var(--rule)\"/><text x=\"%s\" y=\"%s\" text-anchor=\"end\">%s</text>"
                            .formatted(LEFT, y, WIDTH, LEFT - 6, y + 3, floor + (100 - floor) * tick / TICKS));
        }
        double highest =
                levels.stream().mapToDouble(level -> level.get(0).level()).max().orElse(0);
        int step = step(highest);
        int end = step * Math.max(1, (int) Math.ceil(highest / step));
        for (int level = 0; level <= end; level += step) {
            svg.append("<path d=\"M%s %sv4\" stroke=\"var(--muted)\"/>".formatted(x(level, end), TOP + HEIGHT))
                    .append(label(x(level, end), 14, Integer.toString(level)));
        }
        svg.append("<text transform=\"translate(12 %s) rotate(-90)\" text-anchor=\"middle\">F1, in %%</text>"
                .formatted(TOP + HEIGHT / 2));
        svg.append(label(x(1, 2), 29, BiasReport.title(factor)));
        for (int m = 0; m < levels.get(0).size(); m++) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < levels.size(); i++) {
                Point point = levels.get(i).get(m);
                String y = decimals(TOP + HEIGHT * (100 - 100 * point.f1()) / (100 - floor), 1);
                line.append(x(point.level(), end)).append(',').append(y).append(' ');
                svg.append("<circle cx=\"%s\" cy=\"%s\" r=\"2.5\" fill=\"%s\"><title>%s at %s: %s ± %s</title></circle>"
                        .formatted(
                                x(point.level(), end),
                                y,
                                COLOURS.get(m % COLOURS.size()),
                                escape(point.metric().label()),
                                BiasReport.level(point),
                                decimals(100 * point.f1(), 1),
                                decimals(100 * point.standardError(), 1)));
            }
            svg.append("<polyline points=\"%s\" fill=\"none\" pointer-events=\"none\" %s/>".formatted(line, stroke(m)));
        }
        return svg.append("</svg>").toString();
    }

    private static String label(String x, int below, String text) {
        return "<text x=\"%s\" y=\"%s\" text-anchor=\"middle\">%s</text>".formatted(x, TOP + HEIGHT + below, text);
    }

    private static String x(double level, int end) {
        return decimals(LEFT + WIDTH * level / end, 1);
    }

    /** The least of 1, 2, 5, 10, 20 and so on that reaches the highest level within the number of ticks. */
    private static int step(double highest) {
        for (int power = 1; ; power *= 10) {
            for (int step : new int[] {power, 2 * power, 5 * power}) {
                if (step * TICKS >= highest) {
                    return step;
                }
            }
        }
    }

    private static String stroke(int metric) {
        return "stroke=\"%s\" stroke-width=\"1.6\" stroke-dasharray=\"%s\""
                .formatted(COLOURS.get(metric % COLOURS.size()), DASHES.get(metric % DASHES.size()));
    }
}
