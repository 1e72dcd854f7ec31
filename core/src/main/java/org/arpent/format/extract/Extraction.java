package org.arpent.format.extract;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.source.FileBytes;
import org.arpent.format.source.Limit;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.support.io.FileSignatures;

/** Reads one file through the {@link Extractor} that is installed. */
public final class Extraction {
    /** How the container begins in which Word keeps both an old document and an encrypted new one. */
    private static final String COMPOUND_FILE = "\u00d0\u00cf\u0011\u00e0";

    private Extraction() {}

    /**
     * Extracts the document of a stream. Its libraries read a file out of order, so the stream goes to a temporary file,
     * and takes no memory however many images it holds.
     *
     * @throws InputException if it cannot be read, or no extractor is installed
     */
    public static ParsedDocument read(
            FileBytes in, String name, FileType type, ToIntFunction<Limit> limits, Consumer<String> warnings)
            throws IOException {
        requireType(in.peek(FileSignatures.HEAD), name, type);
        Extractor extractor = ServiceLoader.load(Extractor.class, Extraction.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new InputException(
                        name,
                        "this seems to be " + type.description() + ", and Arpent's documents module is not installed; "
                                + Advice.INSTALL_DOCUMENTS.words()));
        Path copy = Files.createTempFile("arpent-", ".part");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            Document document = extract(extractor, new PackedFile(copy, name, type, limits, warnings));
            return new ParsedDocument(new Annotated(document, List.of()), name, 1, false);
        } finally {
            Files.delete(copy);
        }
    }

    /** Says what a file is, if it is not what its name or the user says. */
    private static void requireType(byte[] head, String name, FileType type) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        FileType shown = FileType.ofContent(start).orElse(null);
        if (shown != null && shown != type) {
            throw new InputException(name, "this seems to be " + shown.description() + ", not " + type.description());
        }
        if (type == FileType.DOCX && start.startsWith(COMPOUND_FILE)) {
            throw new InputException(
                    name,
                    "this seems to be a Word document that is encrypted, or one in the old format (.doc);"
                            + " save it as .docx, without a password");
        }
        if (!type.mayBegin(start) || type == FileType.EMAIL) {
            FileSignatures.refuseKnown(head, name);
        }
        if (!type.mayBegin(start)) {
            throw new InputException(
                    name,
                    "this is not " + type.description() + ", or it is damaged; if it is text, "
                            + Advice.NAME_FORMAT.words());
        }
    }

    private static Document extract(Extractor extractor, PackedFile file) {
        try {
            Document document = extractor.extract(file).build(Source.stem(file.name()));
            file.checkCharacters(document.text().length());
            return document;
        } catch (InputException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            // Given a damaged file, the libraries throw whatever they run into, in words that mean nothing to a user.
            InputException damaged = file.damaged("its contents cannot be read; save or download it again");
            damaged.initCause(failure);
            throw damaged;
        }
    }
}
