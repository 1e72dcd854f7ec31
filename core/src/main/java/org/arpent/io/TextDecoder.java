package org.arpent.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.function.Consumer;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text, drops a byte-order mark, and refuses binary files. Unless an encoding is given, it reads UTF-8
 * and UTF-16, and reads bytes that are not UTF-8 as Windows-1252, with a warning.
 *
 * <p>No statistical detector is used. Those of juniversalchardet and ICU4J each take some short texts in valid UTF-8
 * for another encoding, and cannot decide while a stream is still ASCII.
 */
public final class TextDecoder extends Reader {
    /** How many bytes are looked at to tell the encoding and the format. */
    private static final int HEAD = 1 << 16;

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final InputStream in;
    private final String source;
    private final Consumer<String> warnings;
    private final ByteBuffer bytes;
    private final CharBuffer chars;
    private final CharsetDecoder decoder;
    private final String head;
    private final boolean detected;
    private boolean ended;
    private boolean warned;

    /** The encoding is detected if {@code given} is null. {@code source} names the stream in errors and warnings. */
    public TextDecoder(InputStream in, @Nullable Charset given, String source, Consumer<String> warnings)
            throws IOException {
        byte[] first = in.readNBytes(HEAD);
        bytes = ByteBuffer.allocate(first.length);
        chars = CharBuffer.allocate(2 * first.length);
        this.in = in;
        this.source = source;
        this.warnings = warnings;
        Optional<String> kind = FileSignatures.kind(first);
        if (kind.isPresent()) {
            throw new NotText(source, kind.get());
        }
        detected = given == null;
        Charset charset = given == null ? detect(first) : given;
        if (FileSignatures.isNoise(new String(first, charset))) {
            throw new NotText(source, "a binary file");
        }
        decoder = charset.newDecoder()
                .onUnmappableCharacter(detected ? CodingErrorAction.REPLACE : CodingErrorAction.REPORT);
        if (detected && charset.equals(WINDOWS)) {
            warnOnce();
        }
        bytes.put(first);
        ended = first.length < HEAD;
        fill();
        if (chars.hasRemaining() && chars.get(0) == '\ufeff') {
            chars.get();
        }
        head = chars.toString();
    }

    /** The text that these bytes stand for; {@code source} names them in errors and warnings. */
    public static String decode(byte[] content, @Nullable Charset given, String source, Consumer<String> warnings) {
        try (Reader reader = new TextDecoder(new ByteArrayInputStream(content), given, source, warnings)) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException e) {
            throw InputException.of(source, e);
        }
    }

    /** The first characters, which are still to be read. */
    public String head() {
        return head;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended && bytes.position() == 0) {
                return -1;
            }
            if (!ended) {
                int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
                ended = count < 0;
                bytes.position(bytes.position() + Math.max(count, 0));
            }
            fill();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(buffer, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Decodes the bytes at hand. No encoding makes more than two characters of a byte, so they always fit. */
    private void fill() throws IOException {
        bytes.flip();
        chars.clear();
        for (CoderResult result = decoder.decode(bytes, chars, ended);
                result.isError();
                result = decoder.decode(bytes, chars, ended)) {
            if (!detected) {
                throw new IOException(
                        "it holds bytes that are not " + decoder.charset() + ", the encoding that was given");
            }
            if (!decoder.charset().equals(UTF_8)) {
                throw new IOException("it begins as " + decoder.charset() + " but is damaged or cut short");
            }
            warnOnce();
            chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
        }
        bytes.compact();
        chars.flip();
    }

    private void warnOnce() {
        if (!warned) {
            warned = true;
            warnings.accept(source + ": holds bytes that are not UTF-8; read them as Windows-1252");
        }
    }

    private static Charset detect(byte[] first) {
        int mark = first.length < 2 ? 0 : (first[0] & 0xff) << 8 | (first[1] & 0xff);
        if (mark == 0xfffe || mark == 0xfeff) {
            boolean wide = mark == 0xfffe && first.length >= 4 && first[2] == 0 && first[3] == 0;
            return wide ? Charset.forName("UTF-32LE") : mark == 0xfffe ? UTF_16LE : UTF_16BE;
        }
        int[] zeros = new int[2];
        for (int i = 0; i < first.length; i++) {
            zeros[i & 1] += first[i] == 0 ? 1 : 0;
        }
        // In UTF-16, every space and Latin letter puts a zero on the same side.
        int most = Math.max(zeros[0], zeros[1]);
        if (first.length % 2 == 0 && most > 1 && most * 20 > first.length && Math.min(zeros[0], zeros[1]) * 10 < most) {
            return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
        }
        return isMostlyUtf8(first) ? UTF_8 : WINDOWS;
    }

    /** Windows-1252 can form a valid UTF-8 sequence by chance, and UTF-8 can hold a stray byte: the majority wins. */
    private static boolean isMostlyUtf8(byte[] first) {
        String text = new String(first, UTF_8);
        int balance = 0;
        for (int i = 0; i < text.length() - (first.length == HEAD ? 1 : 0); i++) {
            char c = text.charAt(i);
            balance += c == '\ufffd' ? -1 : c > 0x7f ? 1 : 0;
        }
        return balance > 0 || isValidUtf8(first);
    }

    private static boolean isValidUtf8(byte[] first) {
        return !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(first), CharBuffer.allocate(first.length), first.length < HEAD)
                .isError();
    }

    /** A file that is not text at all. */
    public static final class NotText extends InputException {
        private static final long serialVersionUID = 1L;

        NotText(String source, String kind) {
            super(source, "this seems to be " + kind + ", not text; save or extract it as plain text first");
        }
    }
}
