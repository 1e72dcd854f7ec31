package org.arpent.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonpCharacterEscapes;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A map that jackson-jr writes as a JSON object. Its fields keep their order. */
@SuppressWarnings("serial")
public final class JsonObject extends LinkedHashMap<String, @Nullable Object> {
    /** U+2028 and U+2029 are escaped, since Python's splitlines would cut a line at them. */
    private static final JSON WRITER = JSON.builder(
                    new JsonFactory().setCharacterEscapes(JsonpCharacterEscapes.instance()))
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
            .build();

    /** An object with a map's fields. */
    public static JsonObject of(Map<String, ?> fields) {
        JsonObject json = new JsonObject();
        fields.forEach(json::with);
        return json;
    }

    /** How options and JSON spell a constant: {@code ALL_SINGLETONS} is {@code all-singletons}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Sets a field to a string, number, boolean, enum constant, map or list, or to an optional string or map. An empty
     * optional and NaN are written as null.
     */
    public JsonObject with(String name, Object value) {
        if (value instanceof Optional<?> optional) {
            put(name, optional.orElse(null));
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            put(name, null);
        } else {
            put(name, value instanceof Enum<?> constant ? name(constant) : value);
        }
        return this;
    }

    /** The object on one line, with its line end. */
    public String line() {
        try {
            return WRITER.asString(this) + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
