package org.arpent.cli.report;

import static org.arpent.cli.report.Html.escape;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.jspecify.annotations.Nullable;

/**
 * A result's text as HTML. Each mention's element carries what the page's script shows of its link. The text is cut
 * into blocks, so that a browser lays out only those in view.
 */
final class MarkedText implements NestedMarks.Visitor {
    /** A block ends at a line end once it has this many characters, or at a full stop once it has four times more. */
    private static final int BLOCK = 2000;

    private final StringBuilder html;

    /** The tag around each piece of the current quotation's text; empty outside one. */
    private String quoted = "";

    private int depth;
    private int inBlock;

    private MarkedText(StringBuilder html) {
        this.html = html;
    }

    static void append(Resolution resolution, StringBuilder html) {
        html.append("<div>");
        NestedMarks.walk(resolution, new MarkedText(html));
        html.append("</div>");
    }

    @Override
    public void text(String text) {
        int from = 0;
        for (int i = 0; i < text.length(); i++) {
            boolean ends = ++inBlock > BLOCK
                    && (text.charAt(i) == '\n' || (inBlock > 4 * BLOCK && text.startsWith(". ", i - 1)));
            if (ends && depth == 0) {
                piece(text.substring(from, i + 1));
                html.append("</div><div>");
                from = i + 1;
                inBlock = 0;
            }
        }
        piece(text.substring(from));
    }

    private void piece(String text) {
        html.append(quoted.isEmpty() || text.isEmpty() ? escape(text) : quoted + escape(text) + "</i>");
    }

    /** The speaker's name is an attribute, so that it is no part of the text that a reader copies. */
    @Override
    public void quote(Quotation quotation, @Nullable Entity speaker, boolean resumes) {
        quoted = speaker == null ? "<i>" : "<i data-speaker=\"" + speaker.id() + "\">";
        if (speaker != null && !resumes) {
            html.append("<span class=\"speaker\"");
            attribute("style", "--hue:" + Html.hue(speaker.id()));
            attribute("data-speaker", Integer.toString(speaker.id()));
            attribute("data-name", SafeText.brief(speaker.name()));
            attribute("title", "The speaker, with confidence " + percent(quotation.confidence()));
            html.append("></span>");
        }
    }

    @Override
    public void unquote() {
        quoted = "";
    }

    @Override
    public void speaker(String name) {
        html.append("<b>").append(escape(name)).append(":</b> ");
    }

    @Override
    public void open(NestedMarks.Mark mark) {
        depth++;
        Mention mention = mark.mention();
        html.append(NestedMarks.isLinked(mark.entity()) ? "<span class=\"entity\"" : "<span class=\"once\"");
        attribute("style", "--hue:" + Html.hue(mark.entity().id()));
        attribute("data-entity", Integer.toString(mark.entity().id()));
        attribute("data-index", Integer.toString(mark.index()));
        mention.antecedent().ifPresent(antecedent -> attribute("data-antecedent", Integer.toString(antecedent)));
        attribute("data-confidence", percent(mention.confidence()));
        attribute(
                "data-others",
                rows(mention.alternatives().stream().map(other -> row(percent(other.confidence()), other.text()))));
        attribute("data-path", String.join(" › ", mention.reasons().path()));
        attribute(
                "data-reasons",
                rows(mention.reasons().features().stream()
                        .map(feature -> row(String.format(Locale.ROOT, "%+.2f", feature.weight()), feature.name()))));
        html.append(mark.start() == mark.end() ? ">∅" : ">");
    }

    @Override
    public void close(NestedMarks.Mark mark) {
        depth--;
        html.append("</span>");
    }

    private void attribute(String name, String value) {
        if (!value.isEmpty()) {
            html.append(' ').append(name).append("=\"").append(escape(value)).append('"');
        }
    }

    private static String percent(double probability) {
        return Math.round(100 * probability) + "%";
    }

    /** The script splits rows at line ends, and a row at its tab. */
    private static String row(String figure, String label) {
        return figure + "\t" + String.join(" ", label.split("\\s+"));
    }

    private static String rows(Stream<String> rows) {
        return rows.collect(Collectors.joining("\n"));
    }
}
