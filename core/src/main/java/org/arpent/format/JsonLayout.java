package org.arpent.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.io.CodePoints;
import org.arpent.io.Excerpt;

/** Reads Arpent's own objects: a {@code text} or {@code turns}, and the {@code entities} of a result. */
final class JsonLayout {
    static final Set<String> FIELDS = Set.of("id", "text", "turns", "entities");

    private final JsonValue object;
    private final String text;
    private final CodePoints points;

    private JsonLayout(JsonValue object, String text) {
        this.object = object;
        this.text = text;
        this.points = new CodePoints(text);
    }

    static Annotated read(JsonValue object) {
        List<JsonValue> given = object.field("turns").elementsIfAny();
        boolean placed = object.field("text").exists()
                && given.stream().allMatch(turn -> turn.field("start").exists());
        List<Turn> turns = new ArrayList<>();
        String text = placed ? object.field("text").string() : join(given, turns);
        object.source().checkCharacters(text.length(), object.line());
        JsonLayout layout = new JsonLayout(object, text);
        return layout.annotated(placed ? layout.placed(given) : turns);
    }

    /** A line for each turn. The speakers' names are no part of the text. */
    private static String join(List<JsonValue> given, List<Turn> turns) {
        StringBuilder text = new StringBuilder();
        for (JsonValue turn : given) {
            int start = text.append(turns.isEmpty() ? "" : "\n").length();
            turns.add(new Turn(
                    turn.field("speaker").label(),
                    start,
                    text.append(turn.field("text").string()).length()));
        }
        return text.toString();
    }

    private List<Turn> placed(List<JsonValue> given) {
        List<Turn> turns = new ArrayList<>();
        int end = 0;
        for (JsonValue turn : given) {
            Stretch stretch = stretch(turn, end);
            turns.add(new Turn(turn.field("speaker").label(), stretch.start(), stretch.end()));
            end = stretch.end();
        }
        return turns;
    }

    private Annotated annotated(List<Turn> turns) {
        // Other tools use the same name for lists of named entities, which are passed through.
        boolean ours = object.field("entities").value() instanceof List<?> list
                && list.stream()
                        .allMatch(entity -> entity instanceof Map<?, ?> fields && fields.containsKey("mentions"));
        Map<String, String> attributes = new LinkedHashMap<>();
        object.keepOthers(ours ? FIELDS : Set.of("id", "text", "turns"), attributes);
        String id = object.field("id").label();
        String genre = object.field("genre").value() instanceof String name ? name : "";
        Document document =
                new Document(id.isEmpty() ? object.source().nextId() : id, text, genre, turns, List.of(), attributes);
        return ours ? withEntities(document, object.field("entities").elements()) : new Annotated(document, List.of());
    }

    private Annotated withEntities(Document document, List<JsonValue> entities) {
        List<List<Stretch>> all = entities.stream()
                .flatMap(entity -> entity.field("mentions").elements().stream())
                .map(this::parts)
                .toList();
        object.source()
                .checkNesting(
                        all.stream()
                                .map(parts -> new Stretch(
                                        parts.get(0).start(),
                                        parts.get(parts.size() - 1).end()))
                                .toList(),
                        object.line());
        RoughWords words =
                new RoughWords(document, all.stream().flatMap(List::stream).toList());
        List<Chain> chains = new ArrayList<>();
        for (JsonValue entity : entities) {
            List<Markable> mentions = new ArrayList<>();
            for (JsonValue mention : entity.field("mentions").elements()) {
                Span span = words.span(parts(mention));
                mentions.add(new Markable(
                        span, Markable.NO_HEAD, entity.field("type").label(), Map.of(), object.line()));
            }
            if (!mentions.isEmpty()) {
                chains.add(Brackets.inTextOrder(Integer.toString(chains.size() + 1), mentions));
            }
        }
        return new Annotated(document.withSentences(words.sentences()), chains);
    }

    private List<Stretch> parts(JsonValue mention) {
        Stretch whole = stretch(mention, 0);
        JsonValue quoted = mention.field("text");
        String found = quoted.exists() ? text.substring(whole.start(), whole.end()) : "";
        if (quoted.exists() && !quoted.string().equals(found)) {
            throw quoted.expected(
                    "the text at the mention's offsets, which count code points: " + Excerpt.of(found) + ",");
        }
        List<Stretch> parts = new ArrayList<>();
        for (JsonValue part : mention.field("parts").elementsIfAny()) {
            parts.add(stretch(
                    part, parts.isEmpty() ? 0 : parts.get(parts.size() - 1).start()));
        }
        return parts.isEmpty() ? List.of(whole) : parts;
    }

    private Stretch stretch(JsonValue bounds, int earliest) {
        int length = points.fromUnits(text.length());
        int start = bounds.field("start").integer(points.fromUnits(earliest), length);
        return new Stretch(
                points.toUnits(start), points.toUnits(bounds.field("end").integer(start, length)));
    }
}
