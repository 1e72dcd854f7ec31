package org.arpent.format.text;

import java.io.IOException;
import java.io.Reader;

/**
 * Hides from the parser the quotation marks that open a cell of a TSV file but do not quote it. Spreadsheets quote such
 * cells, whereas other programs write the text as it is. A mark is stray if nothing closes it at the end of a cell, or if
 * its line and the next are each a whole row.
 */
public final class StrayQuotes extends Reader {
    /** Stands for a stray mark. Unicode keeps it for such uses, so no text has it. */
    private static final char HIDDEN = '\uffff';

    private static final int LOOKAHEAD = 1 << 16;

    private final Reader table;
    private final int columns;
    private final char[] chunk = new char[LOOKAHEAD];
    private final StringBuilder ahead = new StringBuilder();
    private int at;
    private boolean ended;
    private int column;
    private boolean cellStart = true;
    private boolean quotedCell;
    private boolean inQuotes;

    StrayQuotes(Reader table, int columns) {
        this.table = table;
        this.columns = columns;
    }

    /** Some text as the file has it. */
    public static String restore(String text) {
        return text.replace(HIDDEN, '"');
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = 0;
        for (; count < length && fill(); at++) {
            buffer[offset + count++] = next();
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    private char next() {
        char c = ahead.charAt(at);
        if (cellStart) {
            cellStart = false;
            quotedCell = c == '"' && !isStray();
            if (c == '"' && !quotedCell) {
                return HIDDEN;
            }
        }
        inQuotes ^= quotedCell && c == '"';
        if (!inQuotes && (c == '\t' || isLineEnd(at))) {
            cellStart = true;
            column = c == '\t' ? column + 1 : 0;
        }
        return c;
    }

    private boolean isStray() {
        boolean firstLine = true;
        for (int i = at + 1; i < ahead.length(); i++) {
            if (ahead.charAt(i) == '"') {
                int after = i + 1;
                if (after == ahead.length() || ahead.charAt(after) != '"') {
                    while (after < ahead.length() && ahead.charAt(after) == ' ') {
                        after++;
                    }
                    return !isLineEnd(after) && ahead.charAt(after) != '\t';
                }
                i++;
            } else if (firstLine && isLineEnd(i)) {
                firstLine = false;
                if (columns > 1 && column + cells(at) == columns && cells(i) == columns) {
                    return true;
                }
            }
        }
        return ended;
    }

    /** How many cells the next line that is not empty has, from an index on. */
    private int cells(int from) {
        int i = from;
        while (i < ahead.length() && isLineEnd(i)) {
            i++;
        }
        int cells = 1;
        for (; !isLineEnd(i); i++) {
            cells += ahead.charAt(i) == '\t' ? 1 : 0;
        }
        return cells;
    }

    private boolean isLineEnd(int index) {
        return index == ahead.length() || ahead.charAt(index) == '\n' || ahead.charAt(index) == '\r';
    }

    /** Reads well past the next character, and returns whether there is one. */
    private boolean fill() throws IOException {
        while (!ended && ahead.length() - at < LOOKAHEAD) {
            int count = table.read(chunk);
            ended = count < 0;
            ahead.delete(0, at).append(chunk, 0, Math.max(0, count));
            at = 0;
        }
        return at < ahead.length();
    }

    @Override
    public void close() throws IOException {
        table.close();
    }
}
