package org.arpent.cli.report;

import static org.arpent.cli.report.Html.escape;

import java.util.List;
import org.arpent.cli.report.ErrorReport.Case;
import org.arpent.cli.report.ErrorReport.Group;
import org.arpent.cli.report.ErrorReport.Quote;
import org.arpent.document.Span;
import org.arpent.evaluate.Diagnosis;
import org.arpent.evaluate.Mistake.Kind;

/** An {@link ErrorReport} as a web page, whose examples lead to the key and the response side by side. */
public final class ErrorPage {
    private final ErrorReport report;
    private final StringBuilder html = new StringBuilder();

    private ErrorPage(ErrorReport report) {
        this.report = report;
    }

    public static String of(String title, ErrorReport report) {
        ErrorPage page = new ErrorPage(report);
        page.addSummary();
        page.addDocuments();
        return Html.page(
                title,
                Html.resource("errors.css"),
                page.html + "<script>\n" + Html.resource("errors.js") + "</script>");
    }

    private void addSummary() {
        html.append("<p class=\"muted\">%s</p>\n".formatted(escape(ScoreReport.describe(report.settings()))));
        report.notes().forEach(note -> html.append("<p>Note: %s</p>\n".formatted(escape(note))));
        html.append("<h2>Mistakes by kind</h2>\n<p>Open a kind for its types and examples. One slip can show under ")
                .append("several kinds: a missing mention also costs a link.</p>\n");
        for (Kind kind : report.kinds()) {
            List<Group> types = report.types(kind);
            html.append("<details class=\"kind\"><summary><b class=\"count\">%s</b> <b>%s</b> <span class=\"muted\">%s"
                            .formatted(
                                    ReportTable.count(ErrorReport.count(types)),
                                    ErrorReport.title(kind),
                                    arrows(report.meaning(kind))))
                    .append("</span></summary>\n");
            types.forEach(this::addType);
            html.append(types.isEmpty() ? "<p class=\"muted\">None.</p>" : "").append("</details>\n");
        }
    }

    private void addType(Group type) {
        html.append("<h3>%s: %s <span class=\"muted\">%s</span></h3>\n<ul>\n"
                .formatted(arrows(type.label()), ReportTable.count(type.cases().size()), escape(type.details())));
        for (Case example : report.sample(type)) {
            List<Span> spans = ErrorReport.shown(example);
            html.append("<li>");
            for (int i = 0; i < spans.size(); i++) {
                Quote quote = report.quote(example, spans.get(i));
                html.append(
                        "<div><span class=\"muted\">%s:</span> %s <mark>%s</mark> %s <a href=\"#%s\" data-mention=\"%s\">%s, sentence %s</a></div>"
                                .formatted(
                                        ErrorReport.role(example.mistake().kind(), i),
                                        escape(quote.before()),
                                        escape(quote.text()),
                                        escape(quote.after()),
                                        SideBySide.anchor(example.document(), quote.sentence()),
                                        SideBySide.mention(
                                                ErrorReport.isInKey(
                                                        example.mistake().kind(), i),
                                                spans.get(i)),
                                        escape(report.documents()
                                                .get(example.document())
                                                .id()),
                                        quote.sentence()));
            }
            String detail = example.mistake().detail();
            html.append(detail.isEmpty() ? "" : "<small class=\"muted\">" + escape(detail) + "</small>")
                    .append("</li>\n");
        }
        html.append("</ul>\n");
    }

    private void addDocuments() {
        html.append("""
                <h2>Key and response</h2>
                <p>A response entity has the number and colour of the key entity that it best matches, or is grey.
                Click a mention to follow its entity on both sides. By keyboard, Tab enters a table, the left and right
                arrows go from mention to mention, Enter follows one, and Escape lets go.</p>
                <p><span class="entity unmatched" style="--hue:210">no match among the other side's scored mentions</span>
                <span class="entity mislinked" style="--hue:210">its link back is missed or wrong</span></p>
                """);
        for (int d = 0; d < report.documents().size(); d++) {
            Diagnosis document = report.documents().get(d);
            html.append(
                            "<details class=\"document\"%s><summary><b>%s</b> <span class=\"muted\">mistakes: %s</span></summary>\n"
                                    .formatted(
                                            d == 0 ? " open" : "",
                                            escape(document.id()),
                                            document.mistakes().size()))
                    .append(SideBySide.of(d, document))
                    .append("</details>\n");
        }
    }

    private static String arrows(String text) {
        return escape(text.replace("->", "→"));
    }
}
