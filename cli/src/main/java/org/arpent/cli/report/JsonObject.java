package org.arpent.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonpCharacterEscapes;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. Its fields keep their order. */
public final class JsonObject {
    /** U+2028 and U+2029 are escaped, since Python's splitlines would cut a line at them. */
    private static final JSON WRITER = JSON.builder(
                    new JsonFactory().setCharacterEscapes(JsonpCharacterEscapes.instance()))
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
            .build();

    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** An object with a map's fields. */
    public static JsonObject of(Map<String, ?> fields) {
        JsonObject json = new JsonObject();
        json.fields.putAll(fields);
        return json;
    }

    /** How options and JSON spell a constant: {@code ALL_SINGLETONS} is {@code all-singletons}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Sets a field to a string, number, boolean, enum constant or {@code JsonObject}, or to a list or an optional of those.
     * An empty optional and NaN are written as null.
     */
    public JsonObject with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** The object on one line, with its line end. */
    public String line() {
        try {
            return WRITER.asString(plain(this)) + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A value as the maps, lists and scalars that the library writes. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof JsonObject object) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            object.fields.forEach((name, field) -> map.put(name, plain(field)));
            return map;
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(JsonObject::plain).toList();
        }
        if (value instanceof Optional<?> optional) {
            return plain(optional.orElse(null));
        }
        if (value instanceof Double number && !Double.isFinite(number)) {
            return null;
        }
        return value instanceof Enum<?> constant ? name(constant) : value;
    }
}
