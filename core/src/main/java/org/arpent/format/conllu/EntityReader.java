package org.arpent.format.conllu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.format.conll.BracketMatcher;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.conll.Row;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/** Reads CorefUD's {@code Entity} attributes in one document, such as {@code (e1-person-2(e2-place-1)}. */
final class EntityReader {
    static final String STANDARD_FIELDS = "eid-etype-head-other";

    /** The attributes that link entities. They are kept with the first mention that opens on their word. */
    static final List<String> LINKS = List.of("Bridge", "SplitAnte");

    private static final Pattern PART = Pattern.compile("(.+)\\[(\\d{1,6})/(\\d{1,6})]");

    private final Source source;
    private final BracketMatcher<OpenMention> brackets;
    private final Map<String, List<OpenMention>> interrupted = new LinkedHashMap<>();
    private String declared = "";
    private List<String> fields = List.of();
    private int idField;
    private int unfinished;

    /** A mention of which some parts are still to come. */
    private static final class OpenMention {
        final String id;
        final int line;
        final int parts;
        final List<Span> closed = new ArrayList<>(1);
        final Map<String, String> attributes = new HashMap<>();
        int opened = 1;
        String type = "";
        String head = "";

        OpenMention(String id, int line, int parts) {
            this.id = id;
            this.line = line;
            this.parts = parts;
        }
    }

    EntityReader(Source source) {
        this.source = source;
        this.brackets = new BracketMatcher<>(source);
    }

    /** Sets the names of the fields, as {@code global.Entity} gives them. */
    void declare(String names) {
        if (!names.equals(declared)) {
            declared = names;
            fields = List.of(names.split("-", -1));
            idField = Math.max(0, Math.max(fields.indexOf("eid"), fields.indexOf("GRP")));
        }
    }

    String declared() {
        return declared;
    }

    /** Reads the coreference in a word's MISC column, and returns the rest of the column. */
    String take(String misc, int position, int line) {
        String value = MiscColumn.all(misc, "Entity", "");
        String rest = MiscColumn.without(misc, "Entity");
        Map<String, String> links = new HashMap<>();
        for (String link : LINKS) {
            if (rest.contains(link) && !MiscColumn.get(rest, link).isEmpty()) {
                links.put(link, MiscColumn.all(rest, link, ","));
                rest = MiscColumn.without(rest, link);
            }
        }
        for (int at = 0; at < value.length(); ) {
            boolean opens = value.charAt(at) == '(';
            int from = opens ? at + 1 : at;
            int to = from;
            while (to < value.length() && value.charAt(to) != '(' && value.charAt(to) != ')') {
                to++;
            }
            boolean closes = value.startsWith(")", to);
            if (to == from || !(opens || closes)) {
                throw source.error(line, "cannot read the brackets in Entity=" + Excerpt.of(value));
            }
            String label = value.substring(from, to);
            label = opens ? open(label, position, line, links) : label;
            if (closes) {
                close(brackets.isOpen(label) ? label : label(values(label)), position, line);
            }
            at = closes ? to + 1 : to;
        }
        if (!links.isEmpty()) {
            source.warn(line, "dropped a Bridge or SplitAnte on a word where no mention opens");
        }
        return rest;
    }

    List<Chain> finish() {
        List<Chain> chains = brackets.finish();
        for (List<OpenMention> waiting : interrupted.values()) {
            if (!waiting.isEmpty()) {
                OpenMention first = waiting.get(0);
                throw source.error(
                        first.line,
                        "a mention of entity " + Excerpt.bare(first.id) + " has " + first.opened + " of its "
                                + first.parts + " parts");
            }
        }
        return chains;
    }

    private String[] values(String bracket) {
        return bracket.split("-", fields.size());
    }

    private String label(String[] values) {
        return idField < values.length ? values[idField] : "";
    }

    private String open(String bracket, int position, int line, Map<String, String> links) {
        String[] values = values(bracket);
        String label = label(values);
        if (label.isEmpty()) {
            throw source.error(line, "the mention " + Excerpt.of("(" + bracket) + " names no entity");
        }
        OpenMention mention = label.endsWith("]") ? part(label, line) : new OpenMention(label, line, 1);
        for (int i = 0; i < values.length; i++) {
            if (i != idField && !values[i].isEmpty()) {
                switch (fields.get(i)) {
                    case "etype", "entity" ->
                        mention.type = PercentEscapes.decode(values[i]).intern();
                    case "head" -> mention.head = values[i];
                    default -> mention.attributes.put(fields.get(i), values[i]);
                }
            }
        }
        mention.attributes.putAll(links);
        links.clear();
        brackets.chain(mention.id);
        brackets.open(label, position, line, mention);
        return label;
    }

    /** The discontinuous mention that a label such as {@code e1[2/3]} begins or goes on with. */
    private OpenMention part(String label, int line) {
        Matcher part = PART.matcher(label);
        if (!part.matches()) {
            throw source.error(line, "cannot read the part number of entity " + Excerpt.of(label));
        }
        int index = Integer.parseInt(part.group(2));
        int parts = Integer.parseInt(part.group(3));
        List<OpenMention> waiting = interrupted.computeIfAbsent(part.group(1), id -> new ArrayList<>());
        if (index == 1 && parts >= 1) {
            OpenMention mention = new OpenMention(part.group(1), line, parts);
            if (parts > 1) {
                waiting.add(mention);
                // A mention is open across its gaps too.
                source.checkNesting(++unfinished, label, line);
            }
            return mention;
        }
        for (int i = waiting.size() - 1; i >= 0; i--) {
            OpenMention mention = waiting.get(i);
            if (mention.parts == parts && mention.opened == index - 1) {
                mention.opened = index;
                unfinished -= index == parts ? 1 : 0;
                return index == parts ? waiting.remove(i) : mention;
            }
        }
        throw source.error(
                line, "the part " + Excerpt.bare(label) + " of a mention does not follow the part before it");
    }

    private void close(String label, int position, int line) {
        BracketMatcher.Open<OpenMention> open = brackets.close(label, line);
        OpenMention mention = open.value();
        mention.closed.add(Span.of(open.position(), position + 1));
        if (mention.closed.size() == mention.parts) {
            Span span = mention.parts == 1
                    ? mention.closed.get(0)
                    : Span.ofPositions(mention.closed.stream().flatMapToInt(Span::positions));
            brackets.chain(mention.id)
                    .add(new Markable(span, head(mention, span), mention.type, mention.attributes, mention.line));
        }
    }

    /** The head field counts the mention's own words from 1. */
    private int head(OpenMention mention, Span span) {
        if (mention.head.isEmpty()) {
            return Markable.NO_HEAD;
        }
        int left = Row.number(mention.head) - 1;
        for (Span part : span.parts()) {
            if (left >= 0 && left < part.size()) {
                return part.start() + left;
            }
            left -= part.size();
        }
        throw source.error(
                mention.line,
                "the head " + Excerpt.of(mention.head) + " of a mention of entity " + Excerpt.bare(mention.id)
                        + " is not one of its " + span.size() + " words");
    }
}
