package org.arpent.format;

import org.jspecify.annotations.Nullable;

/**
 * Cuts a JSON file into its objects, whether each has a line, or several lines, or is in an array. One parser for the
 * whole file could not go on after a bad object, nor refuse a huge one before holding it.
 */
final class JsonSplitter {
    /** What should be one object, with the line on which it begins and the characters that stand before it there. */
    record Piece(String text, int line, long indent) {}

    private static final int HEX_DIGITS = 4;
    private static final String SENTENCES = "sentences";

    private final Source source;
    private final char[] recent = new char[256];
    private long column;
    private int arrayLine;
    private boolean failed;

    private int depth;
    private boolean inString;
    private boolean escaped;
    private long stringLength;

    /** The start of the last string in the object itself, and how many words its sentences have so far. */
    private final StringBuilder field = new StringBuilder();

    private int words;

    JsonSplitter(Source source) {
        this.source = source;
    }

    @Nullable
    Piece next() {
        if (failed) {
            // Outside an array, the next object should be on the next line; inside one, nothing tells where it is.
            failed = false;
            if (arrayLine > 0) {
                arrayLine = 0;
                while (source.peek() != Source.END) {
                    source.skipLine();
                }
            }
            source.skipLine();
            column = 0;
        }
        for (int c = source.peek(); c != Source.END; c = source.peek()) {
            if (c == '[' && arrayLine == 0) {
                arrayLine = source.line() + 1;
            } else if (c == ']' && arrayLine > 0) {
                arrayLine = 0;
            } else if (!Character.isWhitespace(c) && c != '\ufeff' && c != ',') {
                return piece(c == '{');
            }
            skip(c);
        }
        if (arrayLine > 0) {
            int line = arrayLine;
            arrayLine = 0;
            throw source.error(line, "not valid JSON: the array that begins here is never closed");
        }
        return null;
    }

    /** Reads until the brackets balance, or to the end of the line if this is no object. */
    private Piece piece(boolean object) {
        int line = source.line() + 1;
        long indent = column;
        Gathering text = new Gathering();
        int held = 0;
        boolean startsAlone = false;
        depth = 0;
        words = 0;
        inString = false;
        escaped = false;
        failed = true;
        for (int c = source.peek(); c != Source.END; c = source.peek()) {
            // Among objects that each have a line, a brace in the margin starts one, so a cut line costs only itself.
            boolean restarts = c == '{' && column == 0 && depth > 0 && arrayLine == 0 && !startsAlone;
            if (restarts || (c == '\n' && (inString || !object))) {
                break;
            }
            startsAlone |= c == '\n' && text.length() + held == 1;
            if (held == recent.length) {
                text.add(recent, 0, held);
                held = 0;
            }
            recent[held++] = (char) c;
            skip(c);
            follow(c, line);
            source.checkLine(text.length() + held, line);
            if (object && depth == 0) {
                break;
            }
        }
        failed = false;
        text.add(recent, 0, held);
        return new Piece(text.text(), line, indent);
    }

    /** Keeps track of brackets and strings. Parsed, an object takes ten times the room, so its limits are checked here. */
    private void follow(int c, int line) {
        if (!inString) {
            inString = c == '"';
            stringLength = 0;
            if (inString && depth == 1) {
                field.setLength(0);
            } else if (inString && depth == 3 && SENTENCES.contentEquals(field)) {
                source.checkWords(++words, line);
            }
            depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        } else if (escaped) {
            escaped = false;
            stringLength -= c == 'u' ? HEX_DIGITS : 0;
        } else if (c == '"') {
            inString = false;
        } else {
            escaped = c == '\\';
            source.checkCharacters(++stringLength, line);
            if (depth == 1 && field.length() <= SENTENCES.length()) {
                field.append((char) c);
            }
        }
    }

    private void skip(int c) {
        source.skip();
        column = c == '\n' ? 0 : column + 1;
    }
}
