package org.arpent.format.json;

import static org.arpent.support.io.Json.KEPT;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Document;
import org.arpent.support.io.Json;

/** Passes the fields that Arpent does not use from a document's input to its output, by way of its attributes. */
public final class OtherFields {
    /** The attribute that names the fields of the input's entities and mentions that were not read. */
    public static final String DETAILS = "entities.unread";

    private static final Set<String> READ =
            Set.of("id", "type", "mentions", "start", "end", "text", "parts", "members");
    private static final Set<String> VOID = Set.of("null", "[]", "{}", "\"\"");

    private OtherFields() {}

    /** Notes what else is said of these entities than where their mentions are, since no writer gets it. */
    static void noteDetails(List<Json> entities, Map<String, String> attributes) {
        Set<String> names = new LinkedHashSet<>();
        for (Json entity : entities) {
            names.addAll(entity.map(field -> field).keySet());
            entity.get("mentions")
                    .list()
                    .forEach(mention -> names.addAll(mention.map(field -> field).keySet()));
        }
        names.removeAll(READ);
        if (!names.isEmpty()) {
            attributes.put(DETAILS, String.join(" ", names));
        }
    }

    /** The names of the fields that a document came with, and that Arpent does not use. */
    public static List<String> names(Document document) {
        return document.attributes().keySet().stream()
                .filter(key -> key.startsWith(KEPT))
                .map(key -> key.substring(KEPT.length()))
                .toList();
    }

    /**
     * A warning for each field of the input that an output does not give back.
     *
     * @param own the names that the output keeps for itself
     * @param values what it writes under them, as far as that may be what the input had
     */
    public static List<String> replaced(Document document, Set<String> own, Map<String, Object> values) {
        List<String> warnings = new ArrayList<>();
        // What an earlier result said gives way to the new one without a word.
        boolean result = document.attributes().containsKey(DETAILS) && isSame(document, "language", values);
        for (String name : names(document)) {
            boolean earlier = result && (name.equals("warnings") || name.equals("quotations"));
            if (own.contains(name)
                    && !earlier
                    && !isSame(document, name, values)
                    && !VOID.contains(document.attributes().get(KEPT + name))) {
                warnings.add("the input's field " + Clusters.label(name)
                        + " is replaced, since the output uses that name; rename it to keep it");
            }
        }

        return warnings;
    }

    /** Whether the input's turns have more than a speaker and a text, which only a rewriting gives back. */
    public static boolean hasFieldsInTurns(Document document) {
        return document.attributes().containsKey(JsonTurns.KEY);
    }

    /** Whether a field that is kept holds a list or an object. */
    static boolean isContainer(Document document, String name) {
        String value = document.attributes().getOrDefault(KEPT + name, "");
        return value.startsWith("[") || value.startsWith("{");
    }

    private static boolean isSame(Document document, String name, Map<String, Object> values) {
        return values.containsKey(name)
                && Json.print(values.get(name)).equals(document.attributes().get(KEPT + name));
    }

    /** Stores an object's fields, except the used ones, among a document's attributes. */
    static void keep(Json object, Set<String> used, Map<String, String> attributes) {
        object.map(field -> field).forEach((name, field) -> {
            if (!used.contains(name)) {
                attributes.put(KEPT + name, Json.print(field.value()));
            }
        });
    }

    private static void writeFields(Map<String, Object> fields, JsonGenerator json) throws IOException {
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            json.writeFieldName(field.getKey());
            Json.write(field.getValue(), json);
        }
    }

    /** Writes a document's object on a line: its fields, those it came with except the ones in {@code own}, then {@code last}. */
    public static void writeLine(
            Writer out, Document document, Set<String> own, Map<String, Object> fields, Map<String, Object> last)
            throws IOException {
        try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
            json.writeStartObject();
            writeFields(fields, json);
            for (Map.Entry<String, String> kept : document.attributes().entrySet()) {
                if (kept.getKey().startsWith(KEPT)
                        && !own.contains(kept.getKey().substring(KEPT.length()))) {
                    json.writeFieldName(kept.getKey().substring(KEPT.length()));
                    json.writeRawValue(kept.getValue());
                }
            }
            writeFields(last, json);
            json.writeEndObject();
        }
        out.write('\n');
    }
}
