package org.arpent.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The fields of JSON with their types, such as {@code /entities/[]/id integer}, whatever their values. */
final class JsonShape {
    /** Fields whose values are names, by which programs pick their rows. */
    private static final Pattern NAMES =
            Pattern.compile("/rows/\\[]/(decoder|model|score|method|factor|response|kind)");

    private JsonShape() {}

    /** Of all the values in the text together. */
    static Set<String> of(String json) throws IOException {
        Set<String> facts = new TreeSet<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                String path = parser.getParsingContext()
                        .pathAsPointer()
                        .toString()
                        .replaceAll("/\\d+(?=/|$)", "/[]")
                        // A tree's nodes are alike at every depth, and the keys of these two objects are data.
                        .replaceAll("(/children/\\[])+(?=/)", "")
                        .replaceFirst("/(scores|details)/.*", "/$1/*");
                if (!path.isEmpty() && token != JsonToken.FIELD_NAME && !token.isStructEnd()) {
                    facts.add(path + " " + (NAMES.matcher(path).matches() ? "= " + parser.getText() : type(token)));
                }
            }
        }
        return facts;
    }

    private static String type(JsonToken token) {
        return switch (token) {
            case START_OBJECT -> "object";
            case START_ARRAY -> "array";
            case VALUE_STRING -> "string";
            case VALUE_NUMBER_INT -> "integer";
            case VALUE_NUMBER_FLOAT -> "number";
            case VALUE_TRUE, VALUE_FALSE -> "boolean";
            default -> "null";
        };
    }
}
