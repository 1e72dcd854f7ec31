package org.arpent.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonpCharacterEscapes;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A JSON object under construction. Its fields keep their order. */
public final class Json {
    /** U+2028 and U+2029 are escaped, since Python's splitlines would cut a line at them. */
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .characterEscapes(JsonpCharacterEscapes.instance())
            .build();

    private final Map<String, Object> fields = new LinkedHashMap<>();

    private record Raw(String json) {}

    /** An object with a map's fields. */
    public static Json of(Map<String, ?> fields) {
        Json json = new Json();
        json.fields.putAll(fields);
        return json;
    }

    /** How options and JSON spell a constant: {@code ALL_SINGLETONS} is {@code all-singletons}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Sets a field to a string, number, boolean, enum constant or {@code Json}, or to a list or an optional of those.
     * An empty optional and NaN are written as null.
     */
    public Json with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** Adds a field whose value is already JSON, unless the name is taken. */
    Json withRawIfAbsent(String name, String json) {
        fields.putIfAbsent(name, new Raw(json));
        return this;
    }

    /** The object on one line, with its line end. */
    public String line() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(out, this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private static void write(JsonGenerator out, Object value) throws IOException {
        if (value instanceof Json object) {
            out.writeStartObject();
            for (Map.Entry<String, Object> field : object.fields.entrySet()) {
                out.writeFieldName(field.getKey());
                write(out, field.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof Raw raw) {
            out.writeRawValue(raw.json());
        } else if (value instanceof Iterable<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            write(out, optional.get());
        } else if (value instanceof Optional<?> || (value instanceof Double number && !Double.isFinite(number))) {
            out.writeNull();
        } else {
            out.writeObject(value instanceof Enum<?> constant ? name(constant) : value);
        }
    }
}
