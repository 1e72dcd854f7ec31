package org.arpent.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * JSON as maps, lists, strings, numbers and booleans. Data binding would do as well, but takes longer to start than a
 * model to load.
 */
public final class JsonTree {
    /** JSON's null, and the NaN that Python writes for a missing value. */
    public static final Object NULL = JsonToken.VALUE_NULL;

    /** Begins the names of the attributes in which a document keeps its input's other fields, each as JSON. */
    public static final String KEPT = "json.";

    /** Past the range of a double, exact arithmetic on an exponent can take hours. */
    private static final int LARGEST_SCALE = 2000;

    private JsonTree() {}

    /** The value that begins at the parser's next token. */
    public static Object read(JsonParser in) throws IOException {
        return in.nextToken() == null ? NULL : value(in);
    }

    private static Object value(JsonParser in) throws IOException {
        return switch (in.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> object = new LinkedHashMap<>();
                for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
                    object.put(CodePoints.wellFormed(name), read(in));
                }
                yield object;
            }
            case START_ARRAY -> {
                List<Object> array = new ArrayList<>(2);
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    array.add(value(in));
                }
                yield array;
            }
            case VALUE_STRING -> CodePoints.wellFormed(in.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> in.isNaN() ? NULL : number(in);
            case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
            default -> NULL;
        };
    }

    private static Object number(JsonParser in) throws IOException {
        try {
            Number number = in.getNumberValueExact();
            return number instanceof BigDecimal exact && Math.abs((long) exact.scale()) > LARGEST_SCALE ? NULL : number;
        } catch (NumberFormatException e) {
            return NULL;
        }
    }

    public static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> object) {
            out.writeStartObject();
            for (Map.Entry<?, ?> field : object.entrySet()) {
                out.writeFieldName(field.getKey().toString());
                write(field.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> array) {
            out.writeStartArray();
            for (Object element : array) {
                write(element, out);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value.equals(NULL) ? null : value);
        }
    }
}
