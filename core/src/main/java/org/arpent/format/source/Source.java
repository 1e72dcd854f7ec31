package org.arpent.format.source;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.arpent.document.Advice;
import org.arpent.document.InputException;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.FileSignatures;
import org.jspecify.annotations.Nullable;

/** One open file, as numbered lines or as characters, with its limits and the means to report a fault in it. */
public final class Source {
    public static final int END = -1;

    /** How many bytes at the end of its input the library does not judge. */
    private static final int UNJUDGED = 6;

    static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    public final String name;

    private final ToIntFunction<Limit> limits;
    private final String stem;
    private final Consumer<String> warnings;
    private final Set<String> told = new HashSet<>();
    private final Reader decoder;
    private final char[] buffer;
    private final String head;
    private final Charset charset;
    private final boolean unmarkedUtf8;
    private int at;
    private int end;
    private int line;
    private int unnamed;
    private long column;

    /** The line ends that were passed in looking ahead, and are still to be read. */
    private int pendingLineEnds;

    private boolean inLongLine;
    private boolean broken;
    private @Nullable String unread;

    /** If no encoding is given, it is that of the byte-order mark, else UTF-8 if the bytes are valid in it, else the one that a page declares, else Windows-1252. */
    public Source(
            InputStream in,
            String name,
            @Nullable Charset given,
            ToIntFunction<Limit> limits,
            Consumer<String> warnings)
            throws IOException {
        this.name = name;
        this.limits = limits;
        this.warnings = warnings;
        this.stem = stem(name);
        FileBytes bytes = in instanceof FileBytes opened ? opened : new FileBytes(in, limit(Limit.EXPANSION), null);
        int window = bytes.window();
        byte[] first = bytes.peek(window);
        byte[] start = Arrays.copyOf(first, Math.min(first.length, FileSignatures.HEAD));
        // A short file has no more characters than bytes, and a service reads thousands of them.
        buffer = new char[Math.min(FileSignatures.HEAD, first.length + 2)];
        FileSignatures.refuseKnown(start, name);
        Optional<Charset> declared = CharsetDeclaration.in(new String(start, StandardCharsets.ISO_8859_1));
        charset = given != null ? given : guess(first, window, declared.orElse(WINDOWS_1252));
        decoder = new InputStreamReader(bytes, charset.newDecoder());
        try {
            decode();
        } catch (IOException e) {
            FileSignatures.refuseNoise(new String(start, charset), name);
            throw e;
        }
        at = end > 0 && buffer[0] == '\ufeff' ? 1 : 0;
        unmarkedUtf8 = at == 0 && charset.equals(StandardCharsets.UTF_8);
        head = new String(buffer, at, end - at);
        FileSignatures.refuseNoise(head, name);
        if (given == null && declared.isEmpty() && charset.equals(WINDOWS_1252)) {
            warnings.accept(name + ": holds bytes that are not UTF-8; read them as Windows-1252; if that is wrong, "
                    + Advice.NAME_ENCODING.words());
        }
    }

    private static Charset guess(byte[] first, int window, Charset otherwise) {
        byte[] padded = Arrays.copyOf(first, Math.min(window, first.length + UNJUDGED));
        Charset guess = new CharsetToolkit(padded, otherwise).guessEncoding();
        return guess.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : guess;
    }

    /** The first characters of the file. */
    public String head() {
        return head;
    }

    /** Whether the file is UTF-8 with no byte-order mark, as all that Arpent writes is. */
    public boolean isUnmarkedUtf8() {
        return unmarkedUtf8;
    }

    /** The number of the line last read. */
    public int line() {
        return line;
    }

    /** How many characters of the current line {@link #skip} has passed. */
    public long column() {
        return column;
    }

    /** An id for a document that has none: the file's name without its extension, numbered from the second on. */
    public String nextId() {
        return ++unnamed == 1 ? stem : stem + "-" + unnamed;
    }

    /** The next line, or null at the end. */
    @Nullable
    public String next() {
        if (inLongLine) {
            inLongLine = false;
            while (peek() != END && peek() != '\n') {
                toLineEnd();
            }
            endLine();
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
    public void unread(String text) {
        unread = text;
        line--;
    }

    /** The next character, which is a line feed for any line end, or {@link #END}. */
    public int peek() {
        return pendingLineEnds > 0 ? '\n' : !fill() ? END : buffer[at] == '\r' ? '\n' : buffer[at];
    }

    /** Passes the character that {@link #peek} gave. A line ends in LF, CR, CRLF or, converted twice, CRCRLF. */
    public void skip() {
        column = peek() == '\n' ? 0 : column + 1;
        line += column == 0 ? 1 : 0;
        if (pendingLineEnds > 0) {
            pendingLineEnds--;
        } else if (buffer[at++] == '\r') {
            for (; fill() && buffer[at] == '\r' && pendingLineEnds < Integer.MAX_VALUE; at++) {
                pendingLineEnds++;
            }
            if (fill() && buffer[at] == '\n') {
                at++;
                pendingLineEnds = 0;
            }
        }
    }

    /** All that is left, with its line ends as they are. */
    public String rest() {
        StringBuilder text = new StringBuilder();
        for (; fill(); at = end) {
            checkCharacters((long) text.length() + end - at, 1);
            text.append(buffer, at, end - at);
        }
        return text.toString();
    }

    /** The same as a stream. Lines are not counted. */
    public Reader reader() {
        return new Reader() {
            @Override
            public int read(char[] into, int offset, int length) {
                if (!fill()) {
                    return END;
                }
                int count = Math.min(length, end - at);
                System.arraycopy(buffer, at, into, offset, count);
                at += count;
                return count;
            }

            @Override
            public void close() {}
        };
    }

    public InputException error(int line, String cause) {
        return new InputException(name, line, cause);
    }

    public void warn(int line, String message) {
        warnings.accept(name + ":" + line + ": " + message);
    }

    /** Warns of something that may recur in every document, the first time only. */
    public void warnOnce(int line, String message) {
        warnOnce(line, message, message);
    }

    /** The same, where the messages of one kind differ. */
    public void warnOnce(int line, String kind, String message) {
        if (told.add(kind)) {
            warn(line, message);
        }
    }

    public int limit(Limit limit) {
        return limits.applyAsInt(limit);
    }

    /** Throws if a count is past its limit. The subject begins the message, as in "the line has". */
    public void check(Limit limit, long count, String subject, int line) {
        if (count > limit(limit)) {
            throw error(line, limit.exceeded(subject, limit(limit)));
        }
    }

    public void checkCharacters(long count, int line) {
        check(Limit.CHARACTERS, count, "the document has", line);
    }

    public void checkWords(long count, int line) {
        check(Limit.WORDS, count, "the document has", line);
    }

    /** Checks how many mentions are open, now that one of this entity has opened. */
    public void checkNesting(int depth, String entity, int line) {
        if (depth > limit(Limit.NESTING)) {
            check(Limit.NESTING, depth, "entity " + Excerpt.bare(entity) + " opens a nest of", line);
        }
    }

    private @Nullable String readLine() {
        if (peek() == END) {
            return null;
        }
        int from = at;
        if (pendingLineEnds == 0) {
            toLineEnd();
        }
        if (at < end && at - from <= limit(Limit.LINE)) {
            // Most lines lie whole in the buffer, and are copied only once.
            String whole = new String(buffer, from, at - from);
            skip();
            return whole;
        }
        at = from;
        StringBuilder text = new StringBuilder();
        while (peek() != END && peek() != '\n') {
            from = at;
            toLineEnd();
            text.append(buffer, from, at - from);
            inLongLine = text.length() > limit(Limit.LINE);
            check(Limit.LINE, text.length(), "the line has", line + 1);
        }
        endLine();
        return text.toString();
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
                decode();
            } catch (IOException e) {
                broken = true;
                at = end;
                throw InputException.of(name, e);
            }
        }
        return at < end;
    }

    /** Fills the buffer anew, as far as the file goes. */
    private void decode() throws IOException {
        at = 0;
        end = 0;
        try {
            for (int count = 0; count >= 0 && end < buffer.length; end += Math.max(count, 0)) {
                count = decoder.read(buffer, end, buffer.length - end);
            }
        } catch (CharacterCodingException e) {
            throw new IOException("it holds bytes that are not " + charset + "; " + Advice.NAME_ENCODING.words(), e);
        }
    }

    /** A file's name without its folder and extension. */
    public static String stem(String name) {
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
        String unzipped = file.endsWith(".gz") ? file.substring(0, file.length() - 3) : file;
        int dot = unzipped.lastIndexOf('.');
        return dot > 0 ? unzipped.substring(0, dot) : unzipped;
    }
}
