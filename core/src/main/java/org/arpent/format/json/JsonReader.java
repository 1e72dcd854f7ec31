package org.arpent.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.document.Advice;
import org.arpent.document.InputException;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.Limit;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.Json;
import org.jspecify.annotations.Nullable;

/**
 * Makes a document of each object in a JSON file, by the layout that its fields show. An object may have one line or
 * several, and may stand in an array. Each gets a parser of its own, so that reading can go on after a bad one.
 */
public final class JsonReader implements DocumentReader {
    /** Where the parser's messages go on to advise a programmer. */
    private static final Pattern ADVICE = Pattern.compile(
            "(?s)(: expected close marker| \\(for |, from `| \\(consider |[:,] enable `| \\(not recognized ).*");

    private final Source source;
    private final String textField;
    private final JsonFactory parsers;
    private final ClusterReader clusters;
    private OpenBrackets brackets = new OpenBrackets();

    /** The line on which the latest object begins, and how many characters stand before it there. */
    private int line;

    private long indent;

    /** The line on which the enclosing array begins, or 0 outside one. */
    private int arrayLine;

    private boolean failed;

    /** {@code inclusive} is what the user said of the ends of mentions, if anything. */
    public JsonReader(Source source, String textField, @Nullable Boolean inclusive) {
        this.clusters = new ClusterReader(source, inclusive);
        this.source = source;
        this.textField = textField;
        this.parsers = Json.FACTORY
                .copy()
                .setStreamReadConstraints(Json.FACTORY
                        .streamReadConstraints()
                        .rebuild()
                        .maxStringLength(source.limit(Limit.CHARACTERS))
                        .build());
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (failed) {
            skipBadObject();
        }
        if (!findObject()) {
            clusters.finish();
            return null;
        }
        failed = true;
        brackets = new OpenBrackets();
        Json object = parse();
        failed = !(object.value() instanceof Map);
        try {
            boolean raw = object.get(textField).exists() || object.has("turns");
            if (raw
                    ? isWordsBesideText(object)
                    : object.has("sentences") || Tokens.flatField(object).isPresent()) {
                return JsonlinesLayout.read(object, clusters, source, line);
            }
            if (!raw) {
                throw source.error(line, lacksText(object));
            }
            return JsonLayout.read(object, textField, clusters, source, line);
        } catch (Json.Mismatch e) {
            throw source.error(line, String.valueOf(e.getMessage()));
        }
    }

    private static boolean isWordsBesideText(Json object) {
        return object.has("sentences")
                && (object.has("clusters") || object.has("doc_key"))
                && !ClusterReader.countsPastItsWords(object);
    }

    private String lacksText(Json object) {
        Set<String> fields = object.map(field -> field).keySet();
        String needs = "a JSON document needs \"" + textField + "\", \"turns\" or \"sentences\"";
        if (fields.isEmpty() || Stream.of(textField, "turns", "sentences").anyMatch(fields::contains)) {
            return needs + (fields.isEmpty() ? "" : ", and not null");
        }
        String found = fields.stream().limit(10).map(Excerpt::of).collect(Collectors.joining(", "));
        return needs + ", and this one has " + found + "; " + Advice.NAME_TEXT_FIELD.words();
    }

    /** Passes what stands between objects, and returns false at the end of the file. */
    private boolean findObject() {
        for (int c = source.peek(); c != Source.END; source.skip(), c = source.peek()) {
            line = source.line() + 1;
            indent = source.column();
            if (c == (arrayLine == 0 ? '[' : ']')) {
                arrayLine = arrayLine == 0 ? line : 0;
            } else if (!Character.isWhitespace(c) && c != '\ufeff' && c != ',') {
                return true;
            }
        }
        if (arrayLine > 0) {
            failed = true;
            throw source.error(arrayLine, "not valid JSON: the array that begins here is never closed");
        }
        return false;
    }

    /**
     * Goes on to where the bad object's brackets close. If they do not, it goes on to the next line that begins with a
     * brace, and is indented no more than that object was.
     */
    private void skipBadObject() {
        failed = false;
        boolean inMargin = source.column() == 0;
        boolean lost = false;
        for (int c = source.peek(); c != Source.END; source.skip(), c = source.peek()) {
            if (brackets.areClosed() && (arrayLine > 0 || c == '{' || c == '\n')) {
                return;
            }
            if (c == '{' && inMargin && source.column() <= indent) {
                break;
            }
            brackets.follow(c);
            lost |= c == '{' && (arrayLine > 0 || source.line() >= line);
            inMargin = c == '\n' || (inMargin && Character.isWhitespace(c));
        }
        lost |= source.peek() == Source.END && arrayLine > 0 && !brackets.areClosed();
        arrayLine = source.peek() == Source.END ? 0 : arrayLine;
        if (lost) {
            source.warn(line, "the JSON after this fault is left out, up to line " + Math.max(line, source.line()));
        }
    }

    private Json parse() {
        try (JsonParser parser = new WordCounter(parsers.createParser(new OneObject()))) {
            return Json.read(parser);
        } catch (JsonProcessingException e) {
            String cause =
                    ADVICE.matcher(String.valueOf(e.getOriginalMessage())).replaceFirst("");
            if (cause.startsWith("String value length")) {
                source.checkCharacters(Long.MAX_VALUE, line);
            }
            JsonLocation at = e.getLocation();
            if (at == null) {
                throw source.error(line, "this JSON is past a limit: " + cause + ")");
            }
            int below = Math.max(at.getLineNr(), 1) - 1;
            long column = at.getColumnNr() + (below == 0 ? indent : 0);
            throw source.error(line + below, "not valid JSON at column " + column + ": " + cause);
        } catch (IOException e) {
            throw InputException.of(source.name, e);
        }
    }

    /** Hands the parser pieces that end at a closing brace or a line end, so that it takes nothing of the next object. */
    private final class OneObject extends Reader {
        private long length;
        private boolean multiline = arrayLine > 0;
        private boolean cut;

        @Override
        public int read(char[] buffer, int offset, int room) {
            int count = 0;
            for (int c = 0; count < room && !endsPiece(c) && !cut && source.peek() != Source.END; ) {
                c = source.peek();
                source.skip();
                brackets.follow(c);
                multiline |= c == '\n' && length + count == 1;
                // Where each object has a line, a brace in the margin starts the next: a cut line costs only itself.
                cut = c == '\n' && !multiline && (source.peek() == '{' || source.peek() == Source.END);
                if (!cut) {
                    buffer[offset + count++] = (char) c;
                }
            }
            length += count;
            source.check(Limit.LINE, length, "the line has", line);
            return count == 0 ? Source.END : count;
        }

        private boolean endsPiece(int c) {
            return c == '}' || c == '\n' || (c == ',' && arrayLine > 0 && brackets.areClosed());
        }

        @Override
        public void close() {}
    }

    /** Refuses too many words in {@code sentences} as they are parsed, since a tree takes ten times their room. */
    private final class WordCounter extends JsonParserDelegate {
        private static final int WORD_DEPTH = 3;

        private long words;

        WordCounter(JsonParser parser) {
            super(parser);
        }

        @Override
        public JsonToken nextToken() throws IOException {
            JsonToken token = super.nextToken();
            JsonStreamContext at = getParsingContext();
            if (token == JsonToken.VALUE_STRING
                    && at.getNestingDepth() == WORD_DEPTH
                    && "sentences".equals(at.getParent().getParent().getCurrentName())) {
                source.checkWords(++words, line);
            }
            return token;
        }
    }
}
