package org.arpent.format.conllu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.analysis.constituency.Dependencies;
import org.arpent.analysis.constituency.TreeHeads;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.format.conll.BracketCells;
import org.arpent.format.conll.MiscColumn;

/** Writes coreference as CorefUD does: {@code eid-etype-head-other}, a head for each mention, ids unique in the file. */
final class EntityWriter {
    private static final Pattern LINKED_ID = Pattern.compile("(?<=^|[,<])[^,<:]+");
    private static final List<String> OWN_FIELDS = List.of("eid", "GRP", "etype", "entity", "head");

    private final BiConsumer<Document, String> losses;
    private final EntityIds ids = new EntityIds();

    /** The fields after the head. The first document fixes them, since a file may declare only one list. */
    private final Set<String> others = new LinkedHashSet<>(List.of("other"));

    private final Map<Integer, Map<String, String>> links = new HashMap<>();
    private BracketCells brackets = new BracketCells();
    private boolean declared;

    EntityWriter(BiConsumer<Document, String> losses) {
        this.losses = losses;
    }

    /** Moves on to a document. */
    void begin(Annotated annotated) {
        brackets = new BracketCells();
        links.clear();
        declare(annotated);
        Map<String, String> names = ids.assign(annotated.chains());
        TreeHeads tree = new TreeHeads(Dependencies.fromParseBits(annotated.document()));
        for (Chain chain : annotated.chains()) {
            for (Markable mention : chain.mentions()) {
                int head = mention.head() != Markable.NO_HEAD
                        ? mention.head()
                        : tree.among(mention.span().positions());
                if (head == Markable.NO_HEAD && mention.span().size() > 1) {
                    losses.accept(
                            annotated.document(),
                            "where a mention has no head and no tree, its first word is written as its head");
                }
                add(names.getOrDefault(chain.id(), chain.id()), mention, head);
                link(mention, names);
            }
        }
    }

    /** The value of {@code global.Entity}. */
    String fields() {
        return "eid-etype-head-" + String.join("-", others);
    }

    /** A word's MISC column with its coreference added. */
    String mark(String misc, int position) {
        String marked = MiscColumn.with(misc, "Entity", brackets.at(position, ""));
        for (String link : EntityReader.LINKS) {
            marked = MiscColumn.with(
                    marked, link, links.getOrDefault(position, Map.of()).getOrDefault(link, ""));
        }
        return marked;
    }

    private void declare(Annotated annotated) {
        Set<String> used = new TreeSet<>();
        annotated
                .chains()
                .forEach(chain -> chain.mentions()
                        .forEach(mention -> used.addAll(mention.attributes().keySet())));
        EntityReader.LINKS.forEach(used::remove);
        if (!used.isEmpty() && !declared) {
            others.addAll(List.of(annotated
                    .document()
                    .attributes()
                    .getOrDefault(Comments.ENTITY_FIELDS, "other")
                    .split("-")));
            others.addAll(used);
            others.removeIf(field -> OWN_FIELDS.contains(field) || !field.matches("[a-z]+"));
        }
        declared = true;
        used.removeAll(others);
        if (!used.isEmpty()) {
            losses.accept(
                    annotated.document(),
                    "fields of mentions that the file's global.Entity does not name are written in 'other', as name:value");
        }
    }

    private void add(String id, Markable mention, int head) {
        List<Span> parts = mention.span().parts();
        int index = 1;
        for (Span part : parts) {
            index += Math.max(0, Math.min(head, part.end()) - part.start());
        }
        List<String> values = new ArrayList<>(List.of(PercentEscapes.encode(mention.type()), Integer.toString(index)));
        Map<String, String> attributes = withinDeclared(mention.attributes());
        long left = attributes.keySet().stream().filter(others::contains).count();
        for (Iterator<String> fields = others.iterator(); left > 0; ) {
            String value = attributes.get(fields.next());
            values.add(value == null ? "" : value.replace("-", "%2D"));
            left -= value == null ? 0 : 1;
        }
        for (int i = 0; i < parts.size(); i++) {
            String label = parts.size() == 1 ? id : id + "[" + (i + 1) + "/" + parts.size() + "]";
            brackets.add(parts.get(i), label + "-" + String.join("-", values), label);
        }
    }

    /** Moves the fields that are not declared into {@code other}. */
    private Map<String, String> withinDeclared(Map<String, String> attributes) {
        Map<String, String> fitted = new HashMap<>(attributes);
        for (String field : new TreeSet<>(attributes.keySet())) {
            if (!others.contains(field) && !EntityReader.LINKS.contains(field)) {
                fitted.merge(
                        "other",
                        PercentEscapes.encode(field) + ":" + attributes.get(field),
                        (first, next) -> first + "," + next);
            }
        }
        return fitted;
    }

    private void link(Markable mention, Map<String, String> names) {
        for (String link : EntityReader.LINKS) {
            String value = mention.attributes().get(link);
            if (value != null) {
                String renamed = LINKED_ID
                        .matcher(value)
                        .replaceAll(id -> Matcher.quoteReplacement(names.getOrDefault(id.group(), id.group())));
                links.computeIfAbsent(mention.span().start(), key -> new HashMap<>())
                        .merge(link, renamed, (first, second) -> first + "," + second);
            }
        }
    }
}
