package org.arpent.format;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.arpent.document.InputException;
import org.arpent.io.TextDecoder;
import org.jspecify.annotations.Nullable;

/** One open file, as numbered lines or as characters, and the means to complain about them. */
final class Source {
    static final int END = -1;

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
    private int words;

    /** The line ends that were passed in looking ahead, and are still to be read. */
    private int owed;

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
            inLongLine = false;
            skipLine();
        }
        String text = unread != null ? unread : readLine();
        line += unread != null ? 1 : 0;
        unread = null;
        if (text == null) {
            return null;
        }
        // Files that were joined with cat keep their byte-order marks.
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Puts back the line last read. */
    void unread(String text) {
        unread = text;
        line--;
    }

    /** The next character, which is a line feed for any line end, or {@link #END}. */
    int peek() {
        return owed > 0 ? '\n' : !fill() ? END : buffer[at] == '\r' ? '\n' : buffer[at];
    }

    /** Passes the character that {@link #peek} gave. A line ends in LF, CR, CRLF or, converted twice, CRCRLF. */
    void skip() {
        line += peek() == '\n' ? 1 : 0;
        if (owed > 0) {
            owed--;
        } else if (buffer[at++] == '\r') {
            for (; fill() && buffer[at] == '\r' && owed < Integer.MAX_VALUE; at++) {
                owed++;
            }
            if (fill() && buffer[at] == '\n') {
                at++;
                owed = 0;
            }
        }
    }

    /** Passes the rest of the line, and its end. */
    void skipLine() {
        while (peek() != END && peek() != '\n') {
            toLineEnd();
        }
        endLine();
    }

    /** All that is left, with its line ends as they are. */
    String rest() {
        Gathering text = new Gathering();
        for (; fill(); at = end) {
            text.add(buffer, at, end);
            checkCharacters(text.length(), 1);
        }
        return text.text();
    }

    InputException error(int line, String cause) {
        return new InputException(name, line, cause);
    }

    void warn(int line, String message) {
        warnings.accept(name + ":" + line + ": " + message);
    }

    void checkCharacters(long count, int line) {
        if (count > limits.characters()) {
            throw error(
                    line, Limits.exceeded("the document has", limits.characters(), "characters", "--max-characters"));
        }
    }

    void checkWords(int count, int line) {
        words = count;
        if (count > limits.words()) {
            throw error(line, Limits.exceeded("the document has", limits.words(), "words", "--max-words"));
        }
    }

    void checkLine(long length, int line) {
        if (length > limits.line()) {
            throw error(line, Limits.exceeded("the line has", limits.line(), "characters", "--max-line"));
        }
    }

    /** Checks mentions that are given by their bounds, and not by brackets. */
    void checkNesting(List<Stretch> mentions, int line) {
        int[] starts = mentions.stream().mapToInt(Stretch::start).sorted().toArray();
        int[] ends = mentions.stream().mapToInt(Stretch::end).sorted().toArray();
        for (int i = limits.nesting(); i < starts.length; i++) {
            if (ends[i - limits.nesting()] > starts[i]) {
                throw tooDeep("the document has", line);
            }
        }
    }

    InputException tooDeep(String subject, int line) {
        return error(line, Limits.exceeded(subject + " a nest of", limits.nesting(), "mentions", "--max-nesting"));
    }

    /** Counts the remaining rows of a document that has outgrown the heap, for the reason that {@link Gathering} gives. */
    OutOfMemoryError unlessPastLimit(OutOfMemoryError full, Predicate<String> beginsDocument) {
        for (String text = next(); text != null && !beginsDocument.test(text); text = next()) {
            checkWords(words + (text.isBlank() || text.startsWith("#") ? 0 : 1), line);
        }
        return full;
    }

    private @Nullable String readLine() {
        if (peek() == END) {
            return null;
        }
        int from = at;
        if (owed == 0) {
            toLineEnd();
        }
        if ((owed > 0 || at < end) && at - from <= limits.line()) {
            String whole = at == from ? "" : new String(buffer, from, at - from);
            skip();
            return whole;
        }
        at = from;
        Gathering text = new Gathering();
        while (peek() != END && peek() != '\n') {
            from = at;
            toLineEnd();
            text.add(buffer, from, at);
            inLongLine = text.length() > limits.line();
            checkLine(text.length(), line + 1);
        }
        endLine();
        return text.text();
    }

    private void toLineEnd() {
        while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
    }

    private void endLine() {
        if (peek() == END) {
            line++;
        } else {
            skip();
        }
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
