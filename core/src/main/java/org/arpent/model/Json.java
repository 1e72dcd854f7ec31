package org.arpent.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.arpent.io.JsonTree;

/**
 * A value of a manifest: a map, a list, a string, a number or a boolean. Asking for the wrong kind throws
 * {@link IllegalArgumentException}.
 */
record Json(String name, Object value) {
    private static final JsonFactory FACTORY = new JsonFactory();

    static Json parse(byte[] bytes) {
        try (JsonParser in = FACTORY.createParser(bytes)) {
            return new Json("the manifest", JsonTree.read(in));
        } catch (IOException e) {
            throw new IllegalArgumentException("the manifest is not JSON", e);
        }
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
            JsonTree.write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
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
        Number number = as(Number.class);
        if (!Double.isFinite(number.doubleValue())) {
            throw new IllegalArgumentException(name + " is out of range");
        }
        return number;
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
