package org.arpent.support.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Map;
import java.util.Optional;
import org.arpent.document.Advice;

/** Refuses files that are not text. */
public final class FileSignatures {
    /** How many bytes or characters of a file are looked at. */
    public static final int HEAD = 1 << 16;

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
                    "this seems to be a binary file, not text; if it is UTF-16 without a byte-order mark, or UTF-32, "
                            + Advice.NAME_ENCODING.words());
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
