package org.arpent.cli.report;

import static org.arpent.cli.report.Html.escape;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;

/** One page of results: each document's text with its mentions marked, beside a list of its entities. */
public final class ResolutionPage {
    private static final String HELP = """
            <p class="muted">Choose an entity or a mention to follow its chain. <span class="keys">Keys: <kbd>←</kbd> <kbd>→</kbd> in the \
            text go to the previous and next mention, <kbd>P</kbd> <kbd>N</kbd> do so within the chain, \
            and <kbd>Esc</kbd> lets go.</span></p>
            """;

    private final StringBuilder body = new StringBuilder();
    private String title = "";
    private int documents;

    public void add(Resolution resolution) {
        String id = escape(resolution.document().id());
        title = ++documents == 1 ? resolution.document().id() : documents + " documents";
        body.append("<section class=\"document\">\n<h2>").append(id).append("</h2>\n");
        resolution.warnings().forEach(warning -> body.append(Html.warning(warning)));
        body.append("""
                <div class="sides">
                <div class="text" lang="%s" tabindex="0" role="group" aria-label="Text of %s">\
                """.formatted(escape(resolution.language()), id));
        MarkedText.append(resolution, body);
        body.append("""
                </div>
                <aside aria-label="Entities of %s">
                <div class="link panel" aria-live="polite"></div>
                <input type="search" placeholder="Find an entity" aria-label="Find an entity">
                <p class="nothing muted" role="status"></p>
                <div class="entities">
                """.formatted(id));
        appendEntities(resolution);
        body.append("</div>\n</aside>\n</div>\n</section>\n");
    }

    public String html() {
        return Html.page(
                "Who is who in " + title,
                Html.resource("resolution.css"),
                HELP + body + "<script>\n" + Html.resource("reasons.js") + Html.resource("resolution.js")
                        + "</script>");
    }

    /** The most mentioned come first; those mentioned once are folded away. */
    private void appendEntities(Resolution resolution) {
        List<Entity> entities = resolution.entities();
        Map<Integer, Entity> byId = NestedMarks.byId(resolution);
        Map<Integer, Integer> quotations = new HashMap<>();
        resolution.quotations().forEach(said -> said.speaker().ifPresent(id -> quotations.merge(id, 1, Integer::sum)));
        Consumer<Entity> appendButton = entity -> appendButton(entity, byId, quotations.getOrDefault(entity.id(), 0));
        List<Entity> chains = entities.stream()
                .filter(NestedMarks::isLinked)
                .sorted(Comparator.comparingInt(entity -> -entity.mentions().size()))
                .toList();
        chains.forEach(appendButton);
        if (entities.isEmpty()) {
            body.append("<p class=\"muted\">No entities.</p>\n");
        } else if (chains.size() < entities.size()) {
            body.append("<details><summary>")
                    .append(entities.size() - chains.size())
                    .append(" mentioned once</summary>\n");
            entities.stream().filter(entity -> !NestedMarks.isLinked(entity)).forEach(appendButton);
            body.append("</details>\n");
        }
    }

    /** What a search looks in besides the label, a line for each. */
    private static String names(Entity entity) {
        return entity.mentions().stream()
                .filter(mention -> mention.kind() != Mention.Kind.PRONOUN
                        && !mention.text().equals(entity.name()))
                .map(mention -> mention.text().replaceAll("\\s+", " "))
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private void appendButton(Entity entity, Map<Integer, Entity> byId, int quotations) {
        String also = entity.members().isEmpty()
                ? String.join(" · ", entity.aliases())
                : ResolutionText.members(entity, byId);
        body.append(String.format(
                Locale.ROOT,
                "<button data-entity=\"%d\" aria-pressed=\"false\" style=\"--hue:%d\" data-names=\"%s\" data-members=\"%s\""
                        + " data-quotations=\"%d\"><b class=\"entity\">%1$d</b> <span>%s</span> <small>%s ×%d</small>%s</button>\n",
                entity.id(),
                Html.hue(entity.id()),
                escape(names(entity)),
                entity.members().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                quotations,
                escape(entity.name()),
                escape(entity.type()),
                entity.mentions().size(),
                also.isEmpty() ? "" : " <small class=\"also\">" + escape(also) + "</small>"));
    }
}
