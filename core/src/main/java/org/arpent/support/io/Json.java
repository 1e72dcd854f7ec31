package org.arpent.support.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonTokenId;
import com.fasterxml.jackson.core.JsonpCharacterEscapes;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree of maps and lists that jackson-jr reads and writes. Asking it for the wrong kind of value throws
 * {@link Mismatch}, whose message names the field. Jackson's data binding is not used, since it starts slowly.
 *
 * @param name the field that holds the value, or the empty string for the root
 * @param value null for JSON's null and for a missing field
 */
public record Json(String name, @Nullable Object value) {
    /** Begins the names of the attributes in which a document keeps its input's other fields, each as JSON. */
    public static final String KEPT = "json.";

    /** U+2028 and U+2029 are written as escapes, since Python's splitlines would cut a line at them. */
    public static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(200)
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .characterEscapes(JsonpCharacterEscapes.instance())
            .build();

    private static final JSON TREES = JSON.builder(FACTORY)
            .enable(JSON.Feature.USE_BIG_DECIMAL_FOR_FLOATS, JSON.Feature.WRITE_NULL_PROPERTIES)
            .build();

    /** A value that is not what its reader needs. */
    public static final class Mismatch extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        Mismatch(String message) {
            super(message);
        }
    }

    /** Parses a whole file. */
    public static Json parse(byte[] bytes) {
        try (JsonParser in = FACTORY.createParser(bytes)) {
            return read(in);
        } catch (IOException e) {
            throw new IllegalArgumentException("its JSON is not valid", e);
        }
    }

    /** Reads the parser's next value, and nothing after it. */
    public static Json read(JsonParser in) throws IOException {
        return new Json("", TREES.anyFrom(new Lenient(in)));
    }

    /** A map, from keys and values in turn. */
    public static Map<String, Object> object(Object... fields) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            object.put((String) fields[i], fields[i + 1]);
        }
        return object;
    }

    /** Maps, lists, strings, numbers and booleans as JSON on one line. */
    public static String print(@Nullable Object value) {
        try {
            return TREES.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same, as the next value of a generator. */
    public static void write(Object value, JsonGenerator out) throws IOException {
        TREES.write(value, out);
    }

    /** The same as an indented UTF-8 file. */
    public static byte[] toBytes(Object value) {
        try {
            return TREES.with(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                    .asBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean exists() {
        return value != null;
    }

    /** Whether this is an object in which the field is present and not null. */
    public boolean has(String field) {
        return value instanceof Map<?, ?> fields && fields.get(field) != null;
    }

    /** A field of this object. If it is missing, only asking for its value fails. */
    public Json get(String field) {
        return new Json(field, as(Map.class, "an object").get(field));
    }

    public List<Json> list() {
        return list(item -> item);
    }

    public <T> List<T> list(Function<Json, T> item) {
        List<?> items = as(List.class, "an array");
        return items.stream().map(each -> item.apply(new Json(name, each))).toList();
    }

    /** The elements, or none if this is null or missing. */
    public List<Json> listIfAny() {
        return exists() ? list() : List.of();
    }

    public <T> Map<String, T> map(Function<Json, T> item) {
        Map<?, ?> fields = as(Map.class, "an object");
        Map<String, T> map = new LinkedHashMap<>();
        fields.keySet().forEach(key -> map.put(key.toString(), item.apply(get(key.toString()))));
        return map;
    }

    public String text() {
        return as(String.class, "a string");
    }

    /** A string or a number that names something; the empty string if this is null or missing. */
    public String label() {
        return value == null ? "" : value instanceof Number ? value.toString() : text();
    }

    public Number number() {
        Number number = as(Number.class, "a number");
        if (!Double.isFinite(number.doubleValue())) {
            throw new Mismatch(name + " is out of range");
        }
        return number;
    }

    /** A whole number within these bounds, both included. Data frames write 3 as 3.0. */
    public int integer(int least, int most) {
        if (value instanceof Number number
                && number.doubleValue() == number.intValue()
                && least <= number.intValue()
                && number.intValue() <= most) {
            return number.intValue();
        }
        throw expected("a whole number from " + least + " to " + most);
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    public Mismatch expected(String what) {
        String found = exists() ? Excerpt.of(print(value)) : "nothing";
        return new Mismatch(
                "expected " + what + (name.isEmpty() ? "" : " in \"" + name + "\"") + ", but found " + found);
    }

    private <T> T as(Class<T> kind, String description) {
        if (value == null || !kind.isInstance(value)) {
            throw expected(description);
        }
        return kind.cast(value);
    }

    /** Reads half of a surrogate pair as U+FFFD, and Python's NaN or a number far beyond any double as null. */
    private static final class Lenient extends JsonParserDelegate {
        /** Exact arithmetic on a larger exponent can take hours. */
        private static final int LARGEST_SCALE = 2000;

        Lenient(JsonParser in) {
            super(in);
        }

        @Override
        public String getText() throws IOException {
            return CodePoints.wellFormed(super.getText());
        }

        @Override
        public String currentName() throws IOException {
            String name = super.currentName();
            return name == null ? "" : CodePoints.wellFormed(name);
        }

        @Override
        public int currentTokenId() {
            int id = super.currentTokenId();
            try {
                boolean unusable = id == JsonTokenId.ID_NUMBER_FLOAT
                        && (isNaN() || Math.abs((long) getDecimalValue().scale()) > LARGEST_SCALE);
                return unusable ? JsonTokenId.ID_NULL : id;
            } catch (IOException | NumberFormatException e) {
                return JsonTokenId.ID_NULL;
            }
        }
    }
}
