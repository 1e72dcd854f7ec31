package org.arpent.format;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/** Cuts a JSON file into documents: an object on each line, objects spread over lines, or an array of objects. */
final class JsonReader implements DocumentReader {
    private final Source source;
    private final JsonlinesLayout jsonlines = new JsonlinesLayout();
    private final Deque<JsonValue> parsed = new ArrayDeque<>();
    private int depth;

    JsonReader(Source source) {
        this.source = source;
    }

    @Override
    public @Nullable Entry next() {
        while (parsed.isEmpty()) {
            String line = source.next();
            if (line == null) {
                return null;
            }
            if (!line.isBlank()) {
                parse(source.line(), wholeValue(line));
            }
        }
        JsonValue object = parsed.remove();
        boolean raw = object.field("text").exists() || object.field("turns").exists();
        if (object.field("sentences").exists()
                && (!raw
                        || object.field("clusters").exists()
                        || object.field("doc_key").exists())) {
            return new Entry(jsonlines.read(object), source.name, object.line(), Format.JSONLINES);
        }
        if (!raw) {
            throw source.error(object.line(), "a JSON document needs \"text\", \"turns\" or \"sentences\"");
        }
        return new Entry(JsonLayout.read(object), source.name, object.line(), Format.JSON);
    }

    /** Adds lines until the brackets balance. A brace in the margin starts a new object, so a cut line costs only itself. */
    private String wholeValue(String first) {
        int start = source.line();
        boolean array = first.stripLeading().startsWith("[");
        depth = 0;
        if (!goesOn(first)) {
            return first;
        }
        StringBuilder text = new StringBuilder(first);
        for (String line = source.next(); line != null; line = source.next()) {
            if (!array && line.startsWith("{")) {
                source.unread(line);
                break;
            }
            source.checkLine(text.append('\n').append(line).length(), start);
            if (!goesOn(line)) {
                break;
            }
        }
        return text.toString();
    }

    /** Counts a line's brackets, and tells whether the next line belongs to the same value. */
    private boolean goesOn(String line) {
        boolean inString = false;
        boolean escaped = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (inString) {
                inString = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else {
                inString = c == '"';
                depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
            }
        }
        return depth > 0 && !inString;
    }

    private void parse(int line, String text) {
        try {
            for (Object value : Json.parse(text)) {
                JsonValue top = new JsonValue(value, "", source, line);
                parsed.addAll(value instanceof List<?> ? top.elements() : List.of(top));
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String cause = String.valueOf(e.getOriginalMessage())
                    .replaceFirst("(?s)(: expected close marker| \\(for |, from `).*", "");
            throw source.error(
                    at == null ? line : line + Math.max(at.getLineNr(), 1) - 1,
                    "not valid JSON" + (at == null ? "" : " at column " + at.getColumnNr()) + ": " + cause);
        } catch (IOException e) {
            throw InputException.of(source.name, e);
        }
    }
}
