package org.arpent.format.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.format.align.OffsetChains;
import org.arpent.format.align.OffsetMention;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.support.io.CodePoints;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.Json;
import org.jspecify.annotations.Nullable;

/** Reads the objects with a {@code text} or {@code turns}, and the {@code entities} of a result or another tool's clusters. */
final class JsonLayout {
    /** The attribute of a document that has another tool's clusters, even if they are empty. Their field passes through. */
    static final String FOREIGN_CLUSTERS = "clusters.foreign";

    private final Source source;
    private final int line;
    private final Json object;
    private final String text;
    private final CodePoints points;
    private @Nullable Prose prose;

    private JsonLayout(Source source, int line, Json object, String text) {
        this.source = source;
        this.line = line;
        this.object = object;
        this.text = text;
        this.points = new CodePoints(text);
    }

    static ParsedDocument read(Json object, String textField, ClusterReader clusters, Source source, int line) {
        List<Json> given = object.get("turns").listIfAny();
        // Where the text is just the turns' own texts joined, a turn's start may be a time and no offset.
        boolean spelt = !given.isEmpty() && given.stream().allMatch(turn -> turn.has("text"));
        List<Turn> turns = new ArrayList<>();
        String joined = spelt ? join(given, turns) : "";
        boolean placed = object.has(textField)
                && given.stream().allMatch(turn -> turn.get("start").exists())
                && !(spelt && joined.equals(object.get(textField).value()));
        String text = placed ? object.get(textField).text() : spelt ? joined : join(given, turns);
        source.checkCharacters(text.length(), line);
        JsonLayout layout = new JsonLayout(source, line, object, text);
        Document document = layout.document(placed ? layout.placed(given) : turns, textField, placed);
        // A result names its language even if it has no entities.
        if (layout.hasOurEntities()
                && (object.has("language") || !object.get("entities").list().isEmpty())) {
            clusters.warnOfOthers(object, "entities", line);
            return new ParsedDocument(layout.withEntities(document), source.name, line, false);
        }
        ClusterReader.Found found = clusters.inText(object, text, line);
        List<List<List<OffsetRange>>> entities = found.entities().stream()
                .map(mentions -> mentions.stream().map(List::of).toList())
                .toList();
        return new ParsedDocument(layout.marked(document, entities, index -> ""), source.name, line, false)
                .withUnread(found.unread());
    }

    /** A line for each turn. The speakers' names are no part of the text. */
    private static String join(List<Json> given, List<Turn> turns) {
        StringBuilder text = new StringBuilder();
        for (Json turn : given) {
            int start = text.append(turns.isEmpty() ? "" : "\n").length();
            turns.add(new Turn(
                    turn.get("speaker").label(),
                    start,
                    text.append(turn.get("text").text()).length()));
        }
        return text.toString();
    }

    private List<Turn> placed(List<Json> given) {
        List<Turn> turns = new ArrayList<>();
        int end = 0;
        for (Json turn : given) {
            OffsetRange range = range(turn, end);
            turns.add(new Turn(turn.get("speaker").label(), range.start(), range.end()));
            end = range.end();
        }
        return turns;
    }

    /** Other tools use the same name for lists of named entities, which are passed through. */
    private boolean hasOurEntities() {
        return object.get("entities").value() instanceof List<?> list
                && list.stream()
                        .allMatch(entity -> entity instanceof Map<?, ?> fields && fields.containsKey("mentions"));
    }

    private Document document(List<Turn> turns, String textField, boolean placed) {
        Map<String, String> attributes = new LinkedHashMap<>();
        Set<String> used = new HashSet<>(List.of("id", "turns", textField));
        if (hasOurEntities()) {
            used.add("entities");
            OtherFields.noteDetails(object.get("entities").list(), attributes);
        }
        markup(turns).ifPresent(markup -> {
            used.add(Markup.KEY);
            attributes.put(Markup.KEY, markup.label());
        });
        if (!hasOurEntities() && !Clusters.candidates(object).isEmpty()) {
            attributes.put(FOREIGN_CLUSTERS, "");
        }
        OtherFields.keep(object, used, attributes);
        JsonTurns.keep(object.get("turns").listIfAny(), placed, attributes);
        String id = object.get("id").label();
        String genre = object.get("genre").value() instanceof String name ? name : "";
        return new Document(id.isEmpty() ? source.nextId() : id, text, genre, turns, List.of(), attributes);
    }

    /** Markdown and HTML have paragraphs of their own, which turns would cut across. Those of a result came from its markup. */
    private Optional<Markup> markup(List<Turn> turns) {
        boolean ownTurns = !turns.isEmpty() && !(hasOurEntities() && object.has("language"));
        return object.get(Markup.KEY).value() instanceof String name
                ? Markup.named(name).filter(markup -> markup.isDialogue() || (markup != Markup.TEXT && !ownTurns))
                : Optional.empty();
    }

    private Annotated withEntities(Document document) {
        List<Json> entities = object.get("entities").list();
        List<Json> unquoted = entities.stream()
                .flatMap(entity -> entity.get("mentions").list().stream())
                .filter(mention -> !mention.has("text"))
                .toList();
        long cut = unquoted.stream()
                .filter(mention ->
                        CharacterOffsets.isInWord(text, range(mention, 0).end()))
                .count();
        if (cut * 2 > unquoted.size()) {
            source.warnOnce(
                    line,
                    "most mentions in \"entities\" end inside a word; offsets must count code points, and leave the end out");
        }
        List<Json> mentioned = entities.stream()
                .filter(entity -> !entity.get("mentions").list().isEmpty())
                .toList();
        return marked(
                        document,
                        entities.stream()
                                .map(entity -> entity.get("mentions").list(this::parts))
                                .toList(),
                        index -> entities.get(index).get("type").label())
                .withMembers(members(mentioned));
    }

    /** {@code entities} holds the parts of each mention of each entity, and {@code types} gives an entity's type. */
    private Annotated marked(Document document, List<List<List<OffsetRange>>> entities, IntFunction<String> types) {
        Map<String, List<OffsetMention>> byId = new LinkedHashMap<>();
        for (int i = 0; i < entities.size(); i++) {
            if (!entities.get(i).isEmpty()) {
                String type = types.apply(i);
                byId.put(
                        Integer.toString(byId.size() + 1),
                        entities.get(i).stream()
                                .map(parts -> new OffsetMention(parts, type, Map.of(), line))
                                .toList());
            }
        }
        return OffsetChains.read(document, byId, source, line);
    }

    /** The members of plurals, by the ids that chains get: their entities' places in the list, counted from 1. */
    private static Map<String, List<String>> members(List<Json> entities) {
        if (entities.stream().noneMatch(entity -> entity.has("members"))) {
            return Map.of();
        }
        Map<String, String> places = new HashMap<>();
        for (int i = 0; i < entities.size(); i++) {
            places.putIfAbsent(entities.get(i).get("id").label(), Integer.toString(i + 1));
        }
        Map<String, List<String>> members = new HashMap<>();
        for (int i = 0; i < entities.size(); i++) {
            String plural = Integer.toString(i + 1);
            Json given = entities.get(i).get("members");
            List<String> own = new ArrayList<>();
            for (Json member : given.listIfAny()) {
                String place = places.get(member.label());
                if (place == null || place.equals(plural) || own.contains(place)) {
                    throw member.expected("the id of a further entity that has mentions");
                }
                own.add(place);
            }
            if (own.size() == 1) {
                throw given.expected("a list of two ids or more");
            }
            members.put(plural, own);
        }
        return members;
    }

    private List<OffsetRange> parts(Json mention) {
        OffsetRange whole = range(mention, 0);
        Json quoted = mention.get("text");
        String found = quoted.exists() ? text.substring(whole.start(), whole.end()) : "";
        if (quoted.exists() && !quoted.text().equals(found) && !quoted.text().equals(plain(whole))) {
            throw quoted.expected(
                    "the text at the mention's offsets, which count code points: " + Excerpt.of(found) + ",");
        }
        List<OffsetRange> parts = new ArrayList<>();
        for (Json part : mention.get("parts").listIfAny()) {
            parts.add(range(
                    part, parts.isEmpty() ? 0 : parts.get(parts.size() - 1).start()));
        }
        return parts.isEmpty() ? List.of(whole) : parts;
    }

    /** A result quotes each mention without its markup. */
    private String plain(OffsetRange range) {
        if (prose == null) {
            Document raw = Document.of("", text);
            prose = Prose.of(markup(List.of()).map(markup -> markup.mark(raw)).orElse(raw));
        }
        return prose.quote(range.start(), range.end());
    }

    private OffsetRange range(Json bounds, int earliest) {
        int length = points.fromUnits(text.length());
        int start = bounds.get("start").integer(points.fromUnits(earliest), length);
        return new OffsetRange(
                points.toUnits(start), points.toUnits(bounds.get("end").integer(start, length)));
    }
}
