package org.arpent.onnx;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.encoder.EncoderException;

/** An object in one of a checkpoint's JSON files. A field that is missing or of another type is a fault of the file. */
record JsonFile(Path file, Map<?, ?> fields) {
    static JsonFile read(Path file) throws IOException {
        return parse(file, Files.readAllBytes(file));
    }

    static JsonFile parse(Path file, byte[] json) throws IOException {
        try {
            return object(file, json.length == 0 ? "" : JSON.std.anyFrom(json));
        } catch (JacksonException e) {
            throw corrupt(file, "its JSON is malformed");
        }
    }

    static EncoderException corrupt(Path file, String detail) {
        return new EncoderException(file.toString(), "the file is corrupt (" + detail + "); fetch it again");
    }

    private static JsonFile object(Path file, Object value) {
        if (value instanceof Map<?, ?> fields) {
            return new JsonFile(file, fields);
        }
        throw corrupt(file, "a JSON object is expected");
    }

    JsonFile object(String name) {
        return new JsonFile(file, field(name, Map.class));
    }

    List<JsonFile> objects(String name) {
        List<?> values = fields.get(name) == null ? List.of() : field(name, List.class);
        return values.stream().map(value -> object(file, value)).toList();
    }

    long[] longs(String name) {
        List<?> values = field(name, List.class);
        return values.stream()
                .mapToLong(value -> value instanceof Number number ? number.longValue() : -1)
                .toArray();
    }

    int integer(String name) {
        return field(name, Number.class).intValue();
    }

    Number number(String name, Number otherwise) {
        return fields.get(name) == null ? otherwise : field(name, Number.class);
    }

    String string(String name, String otherwise) {
        return fields.get(name) == null ? otherwise : field(name, String.class);
    }

    private <T> T field(String name, Class<T> type) {
        Object value = fields.get(name);
        if (!type.isInstance(value)) {
            throw corrupt(file, "'" + name + "' is missing or wrong");
        }
        return type.cast(value);
    }
}
