package org.arpent.format.json;

import static org.arpent.io.Json.KEPT;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Document;
import org.arpent.io.Json;

/** Passes the fields that Arpent does not use from a document's input to its output, by way of its attributes. */
public final class OtherFields {
    /** Writes the fields that a layout has of its own. */
    @FunctionalInterface
    public interface OwnFields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private OtherFields() {}

    /** Stores an object's fields, except the used ones, among a document's attributes. */
    static void keep(Json object, Set<String> used, Map<String, String> attributes) {
        object.map(field -> field).forEach((name, field) -> {
            if (!used.contains(name)) {
                attributes.put(KEPT + name, Json.print(field.value()));
            }
        });
    }

    /** The fields of a map, whose values are maps, lists, strings and numbers. */
    public static OwnFields from(Map<String, Object> fields) {
        return json -> {
            for (Map.Entry<String, Object> field : fields.entrySet()) {
                json.writeFieldName(field.getKey());
                Json.write(field.getValue(), json);
            }
        };
    }

    /** Writes a document's object on a line: its fields, those it came with except the ones in {@code own}, then {@code last}. */
    public static void writeLine(
            Writer out, Document document, Set<String> own, OwnFields fields, Map<String, Object> last)
            throws IOException {
        try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
            json.writeStartObject();
            fields.writeTo(json);
            for (Map.Entry<String, String> kept : document.attributes().entrySet()) {
                if (kept.getKey().startsWith(KEPT)
                        && !own.contains(kept.getKey().substring(KEPT.length()))) {
                    json.writeFieldName(kept.getKey().substring(KEPT.length()));
                    json.writeRawValue(kept.getValue());
                }
            }
            from(last).writeTo(json);
            json.writeEndObject();
        }
        out.write('\n');
    }
}
