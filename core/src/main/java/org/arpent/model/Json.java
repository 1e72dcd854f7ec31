package org.arpent.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A value of a manifest: a map, a list, a string, a number or a boolean. Asking for the wrong kind throws
 * {@link IllegalArgumentException}. Data binding would do as well, but takes longer to start than a model to load.
 */
record Json(String name, Object value) {
    private static final JsonFactory FACTORY = new JsonFactory();

    static Json parse(byte[] bytes) {
        try (JsonParser in = FACTORY.createParser(bytes)) {
            in.nextToken();
            return new Json("the manifest", read(in));
        } catch (IOException e) {
            throw new IllegalArgumentException("the manifest is not JSON", e);
        }
    }

    private static Object read(JsonParser in) throws IOException {
        if (in.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
                in.nextToken();
                fields.put(field, read(in));
            }
            return fields;
        }
        if (in.hasToken(JsonToken.START_ARRAY)) {
            List<Object> items = new ArrayList<>();
            while (in.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(in));
            }
            return items;
        }
        JsonToken token = in.currentToken();
        if (token == null) {
            throw new IOException("no value");
        }
        return token.isNumeric() ? in.getNumberValue() : token.isBoolean() ? in.getBooleanValue() : in.getText();
    }

    /** A map, from keys and values in turn. */
    static Map<String, Object> object(Object... fields) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            object.put((String) fields[i], fields[i + 1]);
        }
        return object;
    }

    static byte[] toBytes(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            out.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                out.writeFieldName(field.getKey().toString());
                write(field.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value);
        }
    }

    boolean has(String field) {
        return value instanceof Map<?, ?> fields && fields.containsKey(field);
    }

    Json get(String field) {
        Object found = as(Map.class).get(field);
        if (found == null) {
            throw new IllegalArgumentException(name + " has no " + field);
        }
        return new Json(field, found);
    }

    <T> List<T> list(Function<Json, T> item) {
        List<?> items = as(List.class);
        return items.stream().map(each -> item.apply(new Json(name, each))).toList();
    }

    <T> Map<String, T> map(Function<Json, T> item) {
        Map<?, ?> fields = as(Map.class);
        Map<String, T> map = new LinkedHashMap<>();
        fields.keySet().forEach(key -> map.put(key.toString(), item.apply(get(key.toString()))));
        return map;
    }

    String text() {
        return as(String.class);
    }

    Number number() {
        return as(Number.class);
    }

    boolean flag() {
        return as(Boolean.class);
    }

    private <T> T as(Class<T> kind) {
        if (!kind.isInstance(value)) {
            throw new IllegalArgumentException(name + " is of the wrong kind");
        }
        return kind.cast(value);
    }
}
