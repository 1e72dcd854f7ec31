package org.arpent.format;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.brat.BratWriter;
import org.arpent.format.sacr.SacrWriter;
import org.arpent.format.webanno.WebAnnoWriter;

/** Writes the formats of annotation tools, in which each document has a file, named after it. */
final class DocumentFiles {
    private static final Pattern NOT_IN_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N} ._+,()-]|^[. -]");

    /** In code points, which leaves room for an extension within the 255 bytes that file systems allow. */
    private static final int LONGEST_NAME = 60;

    private final Format format;
    private final CorpusWriter.Folder folder;
    private final LossWarnings losses;
    private final BratWriter brat = new BratWriter();

    /** How often each name has been asked for, in lower case, since some file systems ignore case. */
    private final Map<String, Integer> names = new HashMap<>();

    private String configuration = "";

    DocumentFiles(Format format, CorpusWriter.Folder folder, LossWarnings losses) {
        this.format = format;
        this.folder = folder;
        this.losses = losses;
    }

    /** A folder that passes one document's annotations on to a stream, and refuses a second. */
    static CorpusWriter.Folder oneDocument(Format format, Writer out, Consumer<String> warnings) {
        Set<String> written = new HashSet<>();
        return (name, content) -> {
            if (name.endsWith(format.extension().orElseThrow())) {
                if (!written.isEmpty()) {
                    throw new IllegalArgumentException("there are several documents, and each needs a file of its own; "
                            + Advice.NAME_FOLDER.words());
                }
                written.add(name);
                out.write(content);
            } else if (name.endsWith(".txt")) {
                warnings.accept(
                        "brat's text is a file of its own, which is not written here; " + Advice.NAME_FOLDER.words());
            }
        };
    }

    void write(Annotated annotated) throws IOException {
        Document document = annotated.document();
        Consumer<String> lost = loss -> losses.report(document, loss);
        String name = name(document);
        String content =
                switch (format) {
                    case BRAT -> brat.annotations(annotated, lost);
                    case WEBANNO -> WebAnnoWriter.write(annotated, lost);
                    default -> SacrWriter.write(annotated, lost);
                };
        folder.write(name + format.extension().orElseThrow(), content);
        if (format == Format.BRAT) {
            folder.write(name + ".txt", document.text());
            if (!configuration.equals(brat.configuration())) {
                configuration = brat.configuration();
                folder.write("annotation.conf", configuration);
            }
        }
    }

    private String name(Document document) {
        String safe = NOT_IN_NAME
                .matcher(document.id().isEmpty() ? "document" : document.id())
                .replaceAll("_");
        int length = safe.codePointCount(0, safe.length());
        // Ids that are paths differ at their ends.
        String stem = length <= LONGEST_NAME
                ? safe
                : "_" + safe.substring(safe.offsetByCodePoints(0, length - LONGEST_NAME + 1));
        String name = stem;
        while (names.putIfAbsent(name.toLowerCase(Locale.ROOT), 1) != null) {
            name = stem + "-" + names.merge(stem.toLowerCase(Locale.ROOT), 1, Integer::sum);
        }
        if (!name.equals(document.id())) {
            losses.note(document, "an id that is repeated, or cannot name a file, is changed");
        }
        return name;
    }
}
