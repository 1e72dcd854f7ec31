package org.arpent.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Map;
import java.util.Optional;

/** Recognises files that are not text. */
final class FileSignatures {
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

    /** What a file that begins with these bytes is, if it has a known signature. */
    static Optional<String> kind(byte[] head) {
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

    /** Whether decoded characters hold more control codes than any text would: one in fifty, and several. */
    static boolean isNoise(String head) {
        int controls = 0;
        for (int i = 0; i < head.length(); i++) {
            char c = head.charAt(i);
            if (c < ' ' && !Character.isWhitespace(c) && c != '\033') {
                controls++;
            }
        }
        return controls > 2 && controls * 50 > head.length();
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
