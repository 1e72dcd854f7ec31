package org.arpent.format.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files that an {@link Extractor} reads. Each has a {@code Format} of the same name. */
public enum FileType {
    PDF("a PDF", ".pdf"),
    DOCX("a Word document", ".docx"),
    ODT("an OpenDocument text", ".odt"),
    EPUB("an EPUB book", ".epub"),
    EMAIL("an e-mail", ".eml");

    private final String description;
    private final String extension;

    FileType(String description, String extension) {
        this.description = description;
        this.extension = extension;
    }

    /** Such as "a PDF". */
    public String description() {
        return description;
    }

    /** The type that a file's first bytes show, or else the one that its name claims. */
    public static Optional<FileType> of(String name, byte[] head) {
        Optional<FileType> shown = ofContent(new String(head, ISO_8859_1));
        return shown.isPresent() ? shown : ofName(name);
    }

    /** Whether a file of this type can begin so. Readers of PDF pass over some bytes before its header. */
    boolean mayBegin(String start) {
        return switch (this) {
            case PDF -> start.lastIndexOf("%PDF-", 1024) >= 0;
            case DOCX, ODT, EPUB -> start.startsWith("PK");
            case EMAIL -> true;
        };
    }

    static Optional<FileType> ofContent(String start) {
        if (start.startsWith("%PDF-")) {
            return Optional.of(PDF);
        }
        if (!start.startsWith("PK\3\4")) {
            return start.replace("\0", "").contains("From:") && Mail.begins(start)
                    ? Optional.of(EMAIL)
                    : Optional.empty();
        }
        // The first entry of these two is not compressed, and names their type.
        if (start.contains("mimetypeapplication/epub+zip")) {
            return Optional.of(EPUB);
        }
        if (start.contains("mimetypeapplication/vnd.oasis.opendocument.text")) {
            return Optional.of(ODT);
        }
        return start.contains("\0word/") ? Optional.of(DOCX) : Optional.empty();
    }

    private static Optional<FileType> ofName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(type -> lower.endsWith(type.extension) || lower.endsWith(type.extension + ".gz"))
                .findFirst();
    }

    /** A message as mail programs store it. One that was pasted has none of their fields, and is plain text. */
    private static final class Mail {
        private static final Pattern MARK = Pattern.compile("\\A(ï»¿|ÿþ|þÿ)");
        private static final Pattern FIELD = Pattern.compile("[A-Za-z][\\w.-]*+:|From \\S++ |[ \\t]");
        private static final Pattern OWN_FIELD =
                Pattern.compile("(?i)(message-id|mime-version|received|return-path|content-type):");

        static boolean begins(String start) {
            boolean sender = false;
            boolean stored = false;
            // A byte-order mark and the zeros of UTF-16 are passed over.
            Iterator<String> lines = MARK.matcher(start.replace("\0", ""))
                    .replaceFirst("")
                    .lines()
                    .iterator();
            while (lines.hasNext()) {
                String field = lines.next();
                if (!FIELD.matcher(field).lookingAt()) {
                    break;
                }
                sender |= field.regionMatches(true, 0, "From:", 0, 5);
                stored |= OWN_FIELD.matcher(field).lookingAt();
            }
            return sender && stored;
        }
    }
}
