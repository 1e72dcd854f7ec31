package org.arpent.format;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.InputException;
import org.arpent.io.Excerpt;
import org.arpent.io.JsonTree;

/** A piece of parsed JSON that knows its field's name and its line, so as to say what is wrong with it. */
record JsonValue(Object value, String name, Source source, int line) {
    /** False for null and for a field that is missing. */
    boolean exists() {
        return !value.equals(JsonTree.NULL);
    }

    JsonValue field(String field) {
        Object found = object().get(field);
        return new JsonValue(found == null ? JsonTree.NULL : found, field, source, line);
    }

    List<JsonValue> elements() {
        if (value instanceof List<?> array) {
            return array.stream()
                    .map(element -> new JsonValue(element, name, source, line))
                    .toList();
        }
        throw expected("an array");
    }

    /** The elements, or none if this is null or missing. */
    List<JsonValue> elementsIfAny() {
        return exists() ? elements() : List.of();
    }

    String string() {
        if (value instanceof String string) {
            return string;
        }
        throw expected("a string");
    }

    /** A string or a number that names something; the empty string if this is null or missing. */
    String label() {
        return !exists() ? "" : value instanceof Number ? value.toString() : string();
    }

    /** A whole number within these bounds, both included. Data frames write 3 as 3.0. */
    int integer(int least, int most) {
        if (value instanceof Number number
                && number.doubleValue() == number.intValue()
                && least <= number.intValue()
                && number.intValue() <= most) {
            return number.intValue();
        }
        throw expected("a whole number from " + least + " to " + most);
    }

    /** Stores this object's fields, except the used ones, among a document's attributes. */
    void keepOthers(Set<String> used, Map<String, String> attributes) {
        object().forEach((field, other) -> {
            if (!used.contains(field.toString())) {
                attributes.put(JsonTree.KEPT + field, Json.print(other));
            }
        });
    }

    InputException expected(String what) {
        String found = exists() ? Excerpt.of(Json.print(value)) : "nothing";
        return source.error(
                line, "expected " + what + (name.isEmpty() ? "" : " in \"" + name + "\"") + ", but found " + found);
    }

    private Map<?, ?> object() {
        if (value instanceof Map<?, ?> object) {
            return object;
        }
        throw expected("an object");
    }
}
