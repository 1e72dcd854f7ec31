package org.arpent.format;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.regex.Pattern;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/** Makes a document of each object in a JSON file, by the layout that its fields show. */
final class JsonReader implements DocumentReader {
    /** Where the parser's messages go on to advise a programmer. */
    private static final Pattern ADVICE = Pattern.compile(
            "(?s)(: expected close marker| \\(for |, from `| \\(consider |[:,] enable `| \\(not recognized ).*");

    private final Source source;
    private final JsonSplitter splitter;
    private final JsonlinesLayout jsonlines = new JsonlinesLayout();

    JsonReader(Source source) {
        this.source = source;
        this.splitter = new JsonSplitter(source);
    }

    @Override
    public @Nullable Entry next() {
        JsonSplitter.Piece piece = splitter.next();
        if (piece == null) {
            return null;
        }
        JsonValue object = new JsonValue(parse(piece), "", source, piece.line());
        boolean raw = object.field("text").exists() || object.field("turns").exists();
        if (object.field("sentences").exists()
                && (!raw
                        || object.field("clusters").exists()
                        || object.field("doc_key").exists())) {
            return new Entry(jsonlines.read(object), source.name, object.line(), Format.JSONLINES);
        }
        if (!raw) {
            throw source.error(
                    object.line(), "a JSON document needs \"text\", \"turns\" or \"sentences\", and not null");
        }
        return new Entry(JsonLayout.read(object), source.name, object.line(), Format.JSON);
    }

    private Object parse(JsonSplitter.Piece piece) {
        try {
            return Json.parse(piece.text());
        } catch (JsonProcessingException e) {
            String cause =
                    ADVICE.matcher(String.valueOf(e.getOriginalMessage())).replaceFirst("");
            JsonLocation at = e.getLocation();
            if (at == null) {
                throw source.error(piece.line(), "this JSON is past a limit: " + cause + ")");
            }
            int below = Math.max(at.getLineNr(), 1) - 1;
            long column = at.getColumnNr() + (below == 0 ? piece.indent() : 0);
            throw source.error(piece.line() + below, "not valid JSON at column " + column + ": " + cause);
        } catch (IOException e) {
            throw InputException.of(source.name, e);
        }
    }
}
