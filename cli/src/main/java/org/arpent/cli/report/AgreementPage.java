package org.arpent.cli.report;

import static org.arpent.cli.report.Html.escape;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.arpent.document.Span;
import org.arpent.evaluate.Disagreements;

/** An {@link AgreementReport} as a web page. A sentence on which annotators differ has a column for each of them. */
public final class AgreementPage {
    private static final String LEGEND = """
            <h2>Where they differ</h2>
            <p>Entities that match have the same number and colour. A sentence on which all agree is shown once.
            Click a mention to follow its entity. By keyboard, Tab enters a table, the left and right arrows go from
            mention to mention, Enter follows one, and Escape lets go.</p>
            <p><span class="entity unmatched" style="--hue:210">not marked by everyone</span>
            <span class="entity mislinked" style="--hue:210">put in different entities</span></p>
            <input type="checkbox" id="differences"> <label for="differences">Show only the sentences on which they differ</label>
            """;

    private AgreementPage() {}

    public static String of(AgreementReport report) {
        StringBuilder html = new StringBuilder(report.legend().html())
                .append(report.summary().html())
                .append("<p class=\"muted\">%s</p>\n".formatted(escape(report.method())))
                .append(report.pairs().html())
                .append("<p class=\"muted\">%s</p>\n".formatted(escape(ScoreReport.describe(report.settings()))));
        report.notes().forEach(note -> html.append("<p>Note: %s</p>\n".formatted(escape(note))));
        html.append(LEGEND);
        for (int d = 0; d < report.documents().size(); d++) {
            appendDocument(Disagreements.of(report.documents().get(d)), d == 0, html);
        }
        return Html.page(
                "Agreement among " + report.annotators().size() + " annotators",
                Html.resource("errors.css"),
                html + "<script>\n" + Html.resource("errors.js") + "</script>");
    }

    private static void appendDocument(Disagreements document, boolean open, StringBuilder html) {
        Set<Span> differing = new HashSet<>(document.disputed());
        document.marks().values().stream()
                .flatMap(List::stream)
                .filter(mark -> !mark.matched())
                .forEach(mark -> differing.add(mark.span()));
        html.append(
                        "<details class=\"document\"%s><summary><b>%s</b> <span class=\"muted\">mentions on which they differ: %s</span></summary>\n"
                                .formatted(
                                        open ? " open" : "",
                                        escape(document.id()),
                                        ReportTable.count(differing.size())))
                .append("<table class=\"sides annotators\"><thead><tr><th class=\"number\">#</th>");
        document.marks().keySet().forEach(annotator -> html.append("<th>" + escape(annotator) + "</th>"));
        html.append("</tr></thead>\n");
        BitSet words = new BitSet();
        differing.forEach(span -> words.set(span.start(), span.end()));
        appendSentences(document, words, html);
        html.append("</table></details>\n");
    }

    private static void appendSentences(Disagreements document, BitSet differingWords, StringBuilder html) {
        List<SideBySide> columns = document.marks().values().stream()
                .map(marks ->
                        new SideBySide(document.words(), marks, document.disputed(), Integer.MAX_VALUE, span -> ""))
                .toList();
        List<Integer> starts = document.sentenceStarts();
        for (int s = 0; s < starts.size(); s++) {
            int from = starts.get(s);
            int to =
                    s + 1 < starts.size() ? starts.get(s + 1) : document.words().size();
            List<String> cells = columns.stream()
                    .map(column -> column.cell(from, to, document.unspaced()))
                    .toList();
            String number = "<td class=\"number muted\">" + (s + 1) + "</td>";
            html.append(
                    differingWords.get(from, to).isEmpty()
                            ? "<tr class=\"agreed\">" + number + "<td colspan=\"" + cells.size() + "\">" + cells.get(0)
                            : "<tr>" + number + "<td>" + String.join("</td><td>", cells));
            html.append("</td></tr>\n");
        }
    }
}
