package org.arpent.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.cli.report.Html.escape;
import static org.arpent.cli.report.ReportTable.count;

import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.arpent.cast.CastMember;

/** One page of casts. The table is whole without the script, which draws the network and shows the passages. */
public final class CastPage {
    private static final String BODY = """
            <div class="sides">
            <div class="drawing interactive" hidden>
            <div class="choices">
            <label class="top">Show <input type="range" min="1"> <output></output></label>
            <label>Join those who <select class="measure"><option value="paragraphs">appear together</option>\
            <option value="exchanges">speak with each other</option></select></label>
            </div>
            <figure><svg class="network" role="group" aria-label="Network of the characters"></svg>
            <figcaption class="muted"><span class="key feminine">feminine</span> <span class="key masculine">masculine</span> \
            <span class="key">not known</span> <span class="legend"></span></figcaption></figure>
            </div>
            <div class="list">
            <p class="finding interactive" hidden><input type="search" placeholder="Find a name or an alias" \
            aria-label="Find a name or an alias"> <span class="found muted" role="status"></span></p>
            <table class="characters">
            <thead><tr><th>Character</th><th class="number">Mentions</th><th class="number">Quotations</th>\
            <th><span class="scale">Bars: mentions along the text</span><div class="axis"></div></th></tr></thead>
            <tbody>
            %s</tbody></table>
            <p><button class="all" hidden></button></p>
            </div>
            <aside class="interactive" hidden><div class="overview panel"></div>\
            <div class="about panel" role="region" aria-label="The chosen character" tabindex="-1" hidden></div></aside>
            </div>
            <script type="application/json">%s</script>
            """;

    private static final int BAR_HEIGHT = 20;

    private CastPage() {}

    public static String of(List<TitledCast> casts) {
        String title = casts.size() == 1 ? casts.get(0).title() : casts.size() + " documents";
        String csv = Base64.getEncoder().encodeToString(CastTables.csv(casts).getBytes(UTF_8));
        String correcting =
                "<p class=\"correcting muted\">A program made this list, so expect mistakes. To correct it, mend "
                        + "<a download=\"cast.csv\" href=\"data:text/csv;charset=utf-8;base64," + csv
                        + "\">the table</a>"
                        + " in a spreadsheet and pass it back as <code>--entities</code>.</p>\n";
        return Html.page(
                "The cast of " + title,
                Html.resource("cast.css"),
                correcting + casts.stream().map(CastPage::section).collect(Collectors.joining()) + "<script>\n"
                        + Html.resource("network.js") + Html.resource("reader.js") + Html.resource("cast.js")
                        + "</script>");
    }

    private static String section(TitledCast book) {
        StringBuilder html = new StringBuilder("<section class=\"cast\">\n");
        html.append("<h2>").append(escape(book.title())).append("</h2>\n");
        book.warnings().forEach(warning -> html.append(Html.warning(warning)));
        List<CastMember> characters = book.cast().characters();
        if (characters.isEmpty()) {
            return html + "<p>No characters.</p>\n</section>\n";
        }
        int peak = characters.stream()
                .flatMap(who -> who.presence().stream())
                .max(Integer::compare)
                .orElseThrow();
        String rows = characters.stream().map(who -> row(book, who, peak)).collect(Collectors.joining());
        return html + BODY.formatted(rows, CastData.of(book)) + "</section>\n";
    }

    private static String row(TitledCast book, CastMember who, int peak) {
        return String.format(
                Locale.ROOT,
                """
                <tr data-id="%d" data-mentions="%d" data-gender="%s"><th scope="row"><button lang="%s">%s</button>%s \
                <span class="gender muted">%3$s</span>\
                <small class="aliases" lang="%4$s">%s</small></th><td class="number mentions">%s</td>\
                <td class="number quotations">%s</td><td>%s<small class="first">Line %s: <span lang="%4$s">%s</span></small></td></tr>
                """,
                who.id(),
                who.mentions().size(),
                escape(who.gender()),
                escape(book.language()),
                escape(who.name()),
                book.narrates(who) ? " <span class=\"narrator muted\">narrator</span>" : "",
                escape(String.join(" · ", who.aliases())),
                count(who.mentions().size()),
                count(who.quotations()),
                presence(who, peak),
                count(who.firstLine()),
                escape(who.firstWords()));
    }

    /** Every row has the same scale. It is a square root, so that a minor character shows beside the hero. */
    private static String presence(CastMember who, int peak) {
        List<Integer> counts = who.presence();
        StringBuilder bars = new StringBuilder();
        for (int part = 0; part < counts.size(); part++) {
            if (counts.get(part) > 0) {
                double height = BAR_HEIGHT * Math.sqrt((double) counts.get(part) / peak);
                bars.append(String.format(Locale.ROOT, "M%d %dv-%.1fh.8V%2$dz", part, BAR_HEIGHT, height));
            }
        }
        return "<svg class=\"presence\" viewBox=\"0 0 " + counts.size() + " " + BAR_HEIGHT
                + "\" preserveAspectRatio=\"none\" role=\"img\" aria-label=\"Mentioned in "
                + counts.stream().filter(count -> count > 0).count() + "% of the text\"><path d=\"" + bars
                + "\"/></svg>";
    }
}
