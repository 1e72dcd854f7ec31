package org.arpent.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.cli.task.TextMarkup;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/**
 * What a client sent. The body is never read as a form, whatever its type claims.
 *
 * @param type its Content-Type, or the empty string
 * @param query the parameters in its URL
 */
public record Request(byte[] body, String type, Map<String, String> query) {
    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset=\"?([^\\s\";]+)");
    private static final Map<String, Format> FORMATS = Map.ofEntries(
            Map.entry(Response.JSON, Format.JSON),
            Map.entry("text/plain", Format.TEXT),
            Map.entry("text/markdown", Format.MARKDOWN),
            Map.entry("text/x-markdown", Format.MARKDOWN),
            Map.entry("text/html", Format.HTML),
            Map.entry("application/xhtml+xml", Format.HTML),
            Map.entry("application/x-subrip", Format.SRT),
            Map.entry("text/vtt", Format.VTT),
            Map.entry("text/csv", Format.CSV),
            Map.entry("text/tab-separated-values", Format.CSV),
            Map.entry("application/tei+xml", Format.TEI),
            Map.entry("application/pdf", Format.PDF),
            Map.entry("application/vnd.openxmlformats-officedocument.wordprocessingml.document", Format.DOCX),
            Map.entry("application/vnd.oasis.opendocument.text", Format.ODT),
            Map.entry("application/epub+zip", Format.EPUB),
            Map.entry("message/rfc822", Format.EMAIL));

    /**
     * The one document in the body, or the rows of a table, or any number if asked. Unless the type names its format, that is detected as a
     * file's is. A given {@code encoding} outweighs the type's charset.
     */
    List<Entry> documents(
            Optional<Format> from, Optional<Charset> encoding, boolean anyNumber, UnaryOperator<Corpus> reading) {
        String media = type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        if (media.startsWith("multipart/")) {
            throw new HttpException(
                    415, "send the text itself as the body, as curl --data-binary does, and not a form");
        }
        // Some clients give every type a charset, which says nothing of a file that is no text.
        boolean extracted = from.or(() -> Optional.ofNullable(FORMATS.get(media)))
                .filter(Format::isExtracted)
                .isPresent();
        Supplier<Corpus> content =
                () -> encoding.map(named -> corpus(body, "request").withEncoding(named))
                        .orElseGet(() -> corpus(extracted ? body : bytes(), "request"));
        Corpus corpus = reading.apply(content.get());
        Optional<Format> declared = from.or(() -> Optional.ofNullable(FORMATS.get(media))
                .map(format -> format == Format.TEXT && !isOneLine() ? layout(content.get()) : format));
        List<Entry> entries = new ArrayList<>();
        declared.map(corpus::withFormat).orElse(corpus).forEach(entry -> {
            Workers.stopIfOverdue();
            entries.add(entry);
        });
        if (!anyNumber && entries.size() != 1 && !declared.equals(Optional.of(Format.CSV))) {
            throw HttpException.bad("a request holds one document, and this one holds " + entries.size());
        }
        return entries;
    }

    /** Whether the body is a line of text, which has no {@link #layout} to look for. */
    private boolean isOneLine() {
        for (int i = 0; i < body.length; i++) {
            if (body[i] >= 0 && body[i] < ' ' && (body[i] != '\n' || i < body.length - 1)) {
                return false;
            }
        }
        return true;
    }

    /** A transcript or a play has no type of its own, and a stored e-mail may pass for plain text. Its first lines tell. */
    private static Format layout(Corpus content) {
        return TextMarkup.detect(
                content, format -> format == Format.TRANSCRIPT || format == Format.PLAY || format.isExtracted());
    }

    /** The body, in UTF-8 if its type names a charset. */
    byte[] bytes() {
        Matcher charset = CHARSET.matcher(type);
        if (!charset.find()) {
            return body;
        }
        try {
            Charset named = Charset.forName(charset.group(1));
            return named.equals(UTF_8)
                    ? body
                    : named.newDecoder()
                            .decode(ByteBuffer.wrap(body))
                            .toString()
                            .getBytes(UTF_8);
        } catch (CharacterCodingException e) {
            throw HttpException.bad(
                    "the body holds bytes that are not " + charset.group(1) + ", the charset that its type names");
        } catch (IllegalArgumentException e) {
            throw new HttpException(415, "the charset '" + charset.group(1) + "' is unknown");
        }
    }

    /** The documents in the content of a file. */
    static Corpus corpus(byte[] bytes, String name) {
        // Unpacked, it could pass the limit on the body.
        if (bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
            throw new HttpException(415, "this is gzip; send it uncompressed");
        }
        return Corpus.of(new ByteArrayInputStream(bytes), name);
    }
}
