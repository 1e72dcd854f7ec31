package org.arpent.format;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.arpent.document.InputException;
import org.arpent.io.TextDecoder;
import org.jspecify.annotations.Nullable;

/** One open file, as numbered lines that end in LF, CRLF or CR, and the means to complain about them. */
final class Source {
    final String name;
    final Limits limits;

    private final String stem;
    private final Consumer<String> warnings;
    private final TextDecoder decoder;
    private final char[] buffer = new char[1 << 13];
    private int at;
    private int end;
    private int line;
    private int unnamed;
    private boolean afterReturn;
    private boolean inLongLine;
    private boolean broken;
    private @Nullable String unread;

    Source(InputStream in, String name, Limits limits, Consumer<String> warnings) throws IOException {
        this.name = name;
        this.limits = limits;
        this.warnings = warnings;
        this.stem = stem(name);
        decoder = new TextDecoder(Gunzip.ifNeeded(in, limits.expansion()), name, warnings);
    }

    /** The first characters of the file. */
    String head() {
        return decoder.head();
    }

    /** The number of the line last read. */
    int line() {
        return line;
    }

    /** An id for a document that has none: the file's name without its extension, numbered from the second on. */
    String nextId() {
        return ++unnamed == 1 ? stem : stem + "-" + unnamed;
    }

    /** The next line, or null at the end. */
    @Nullable
    String next() {
        if (inLongLine) {
            skipLine();
        }
        String text = unread != null ? unread : readLine();
        unread = null;
        if (text == null) {
            return null;
        }
        line++;
        // Files that were joined with cat keep their byte-order marks.
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Puts back the line last read. */
    void unread(String text) {
        unread = text;
        line--;
    }

    /** All that is left, with its line ends as they are. */
    String rest() {
        StringBuilder text = new StringBuilder();
        for (; fill(); at = end) {
            checkCharacters(text.length() + end - at, 1);
            text.append(buffer, at, end - at);
        }
        return text.toString();
    }

    InputException error(int line, String cause) {
        return new InputException(name, line, cause);
    }

    void warn(int line, String message) {
        warnings.accept(name + ":" + line + ": " + message);
    }

    void checkCharacters(int count, int line) {
        if (count > limits.characters()) {
            throw error(
                    line, Limits.exceeded("the document has", limits.characters(), "characters", "--max-characters"));
        }
    }

    void checkWords(int count, int line) {
        if (count > limits.words()) {
            throw error(line, Limits.exceeded("the document has", limits.words(), "words", "--max-words"));
        }
    }

    void checkLine(int length, int line) {
        if (length > limits.line()) {
            throw error(line, Limits.exceeded("the line has", limits.line(), "characters", "--max-line"));
        }
    }

    /** A piece of the input, short enough for a message. */
    static String quote(String text) {
        return "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
    }

    private @Nullable String readLine() {
        if (afterReturn && fill() && buffer[at] == '\n') {
            at++;
        }
        afterReturn = false;
        StringBuilder pieces = null;
        while (fill()) {
            int from = at;
            boolean whole = toLineEnd();
            int length = at - from;
            if ((pieces == null ? 0L : pieces.length()) + length > limits.line()) {
                inLongLine = true;
                checkLine(Integer.MAX_VALUE, ++line);
            }
            if (whole) {
                afterReturn = buffer[at++] == '\r';
                return pieces == null
                        ? new String(buffer, from, length)
                        : pieces.append(buffer, from, length).toString();
            }
            pieces = (pieces == null ? new StringBuilder() : pieces).append(buffer, from, length);
        }
        return pieces == null ? null : pieces.toString();
    }

    private void skipLine() {
        inLongLine = false;
        while (fill()) {
            if (toLineEnd()) {
                afterReturn = buffer[at++] == '\r';
                return;
            }
        }
    }

    private boolean toLineEnd() {
        while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        return at < end;
    }

    private boolean fill() {
        if (at == end && !broken) {
            try {
                end = Math.max(decoder.read(buffer), 0);
                at = 0;
            } catch (IOException e) {
                broken = true;
                throw InputException.of(name, e);
            }
        }
        return at < end;
    }

    private static String stem(String name) {
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
        String unzipped = file.endsWith(".gz") ? file.substring(0, file.length() - 3) : file;
        int dot = unzipped.lastIndexOf('.');
        return dot > 0 ? unzipped.substring(0, dot) : unzipped;
    }
}
