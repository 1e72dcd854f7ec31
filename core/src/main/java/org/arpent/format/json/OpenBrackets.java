package org.arpent.format.json;

/** Follows the brackets and strings of a JSON value, so that its end can be found after the parser has given up. */
final class OpenBrackets {
    private long depth;
    private boolean inString;
    private boolean escaped;

    void follow(int c) {
        if (inString) {
            inString = c != '\n' && (escaped || c != '"');
            escaped = !escaped && c == '\\';
        } else {
            inString = c == '"';
            depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        }
    }

    boolean areClosed() {
        return depth <= 0 && !inString;
    }
}
