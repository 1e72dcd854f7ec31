package org.arpent.support.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arpent.document.Advice;
import org.jspecify.annotations.Nullable;

/** Refuses files that are not text, and text that has been decoded wrongly. */
public final class FileSignatures {
    /** How many bytes or characters of a file are looked at. */
    public static final int HEAD = 1 << 16;

    /** What the accents, quotation marks and byte-order mark of UTF-8 become when they are read as Windows-1252. */
    private static final Pattern GARBLED = Pattern.compile("[ÂÃ][\u00a0-\u00bf€‰‡]|â€|Å“|ï»¿");

    private static final Map<String, String> SIGNATURES = Map.ofEntries(
            Map.entry("%PDF-", "a PDF"),
            Map.entry("{\\rtf", "an RTF document"),
            Map.entry("\u00d0\u00cf\u0011\u00e0", "an old Microsoft Office document (.doc, .xls)"),
            Map.entry("\u0089PNG", "a PNG image"),
            Map.entry("\u00ff\u00d8\u00ff", "a JPEG image"),
            Map.entry("GIF89a", "a GIF image"),
            Map.entry("\u007fELF", "a program"),
            Map.entry("\u001f\u008b", "a gzip archive"),
            Map.entry("\u00fd7zXZ", "an xz archive"),
            Map.entry("BZh91AY", "a bzip2 archive"),
            Map.entry("(\u00b5/\u00fd", "a Zstandard archive"),
            Map.entry("PAR1\u0015", "a Parquet file"),
            Map.entry("SQLite format 3\0", "an SQLite database"));

    private FileSignatures() {}

    /** Throws {@link NotText} if a file that begins with these bytes has a known signature. */
    public static void refuseKnown(byte[] head, String source) {
        kind(head).ifPresent(kind -> {
            throw new NotText(
                    source, "this seems to be " + kind + ", not text; save or extract it as plain text first");
        });
    }

    /**
     * UTF-16 without a byte-order mark, or null. It would pass for a binary file, and the library that names encodings
     * does not know it. Every space and Latin letter puts a zero on the same side.
     */
    public static @Nullable Charset unmarkedUtf16(byte[] head) {
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        int most = Math.max(zeros[0], zeros[1]);
        boolean oneSided = most > 1 && most * 20 > head.length && Math.min(zeros[0], zeros[1]) * 10 < most;
        return !oneSided || head.length % 2 == 1
                ? null
                : zeros[1] > zeros[0] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }

    /** UTF-32 with a byte-order mark, or null. The library that names encodings takes that mark for UTF-16's. */
    public static @Nullable Charset markedUtf32(byte[] head) {
        String start = new String(head, 0, Math.min(head.length, 4), ISO_8859_1);
        return start.equals("\u00ff\u00fe\0\0") || start.equals("\0\0\u00fe\u00ff") ? Charset.forName("UTF-32") : null;
    }

    /** Whether characters that were read as Windows-1252 were in part UTF-8. */
    public static boolean isGarbled(CharSequence text) {
        return GARBLED.matcher(text).find();
    }

    private static Optional<String> kind(byte[] head) {
        String start = new String(head, ISO_8859_1);
        if (start.startsWith("PK\3\4")) {
            return Optional.of(zipKind(start));
        }
        if (start.startsWith("ustar", 257) && start.indexOf(0) >= 0) {
            return Optional.of("a tar archive");
        }
        return SIGNATURES.entrySet().stream()
                .filter(signature -> start.startsWith(signature.getKey()))
                .map(Map.Entry::getValue)
                .findAny();
    }

    /** Throws {@link NotText} for more control codes than any text has: several and one in fifty, or one in four. */
    public static void refuseNoise(String head, String source) {
        int controls = 0;
        for (int i = 0; i < head.length(); i++) {
            char c = head.charAt(i);
            if (c < ' ' && !Character.isWhitespace(c) && c != '\033') {
                controls++;
            }
        }
        if (controls * (controls > 2 ? 50 : 4) > head.length()) {
            throw new NotText(
                    source,
                    "this seems to be a binary file, not text; if it is UTF-32, " + Advice.NAME_ENCODING.words());
        }
    }

    private static String zipKind(String start) {
        if (start.contains("word/")) {
            return "a Word document (.docx)";
        }
        if (start.contains("xl/")) {
            return "an Excel workbook (.xlsx)";
        }
        if (start.contains("opendocument")) {
            return "an OpenDocument file";
        }
        return start.contains("epub+zip") ? "an EPUB book" : "a zip archive (as a .docx is)";
    }
}
