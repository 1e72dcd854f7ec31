package org.arpent.format;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.arpent.document.Document;
import org.arpent.format.extract.FileType;
import org.arpent.format.prose.Markup;

/**
 * The file formats that {@link Corpus} reads. {@link CorpusWriter} writes the first five, and those of annotation tools. In a format with markup, a
 * document's text is the source, and only its prose is resolved.
 */
public enum Format {
    /** Plain text. A file is one document. */
    TEXT,
    /** Arpent's JSON: an object for each document, with a {@code text} or {@code turns}, and perhaps {@code entities}. */
    JSON,
    /** CoNLL-U, with coreference in CorefUD's {@code Entity} attribute. */
    CONLLU,
    /** The columns of CoNLL-2012, or one of their short forms. */
    CONLL2012,
    /** The layout of the neural systems: {@code doc_key}, {@code sentences}, {@code speakers}, {@code clusters}. */
    JSONLINES,
    /** CommonMark, with GitHub's additions and those of MDX, Quarto and the like. A file is one document. */
    MARKDOWN,
    /** A web page or a part of one. A file is one document. */
    HTML,
    /** A dialogue whose turns begin with labels such as {@code Ana:}, perhaps with times. A file is one document. */
    TRANSCRIPT,
    /** SubRip subtitles. A file is one document. */
    SRT,
    /** WebVTT subtitles. A file is one document. */
    VTT,
    /** A table with a header, parted by commas, semicolons, tabs or bars. Each row is a document. */
    CSV,
    /** XML that follows the Text Encoding Initiative. A play's speeches have their speakers. A file is one document. */
    TEI,
    /** A play in plain text, whose speeches begin with labels such as {@code HAMLET.} A file is one document. */
    PLAY,
    /** A PDF that holds text. This and the next four need the module {@code arpent-documents}. */
    PDF,
    /** A Word document. */
    DOCX,
    /** An OpenDocument text, as LibreOffice saves it. */
    ODT,
    /** An EPUB book. */
    EPUB,
    /** One e-mail, as mail programs store it. */
    EMAIL,
    /** brat's standoff annotation: a document is a file {@code NAME.ann} beside its text in {@code NAME.txt}. */
    BRAT,
    /** WebAnno TSV 3, as INCEpTION exports it. A file is one document. */
    WEBANNO,
    /** SACR's text with mentions between braces. A file is one document. */
    SACR;

    /**
     * {@return whether this format gives mentions as stretches of a text} Such files are compared by those, and not
     * by their words.
     */
    public boolean hasOffsets() {
        return this == JSON || extension().isPresent();
    }

    /** {@return the extension of the file that each document is written to, for an annotation tool's format; else nothing} */
    public Optional<String> extension() {
        return switch (this) {
            case BRAT -> Optional.of(".ann");
            case WEBANNO -> Optional.of(".tsv");
            case SACR -> Optional.of(".sacr");
            default -> Optional.empty();
        };
    }

    /** {@return whether this format holds raw text, and so never words or coreference} */
    public boolean isRaw() {
        return this == CSV || markup().isPresent() || isExtracted();
    }

    /** {@return whether a file in this format is no text, so that its document's text is the prose extracted from it} */
    public boolean isExtracted() {
        return fileType().isPresent();
    }

    Optional<FileType> fileType() {
        return Arrays.stream(FileType.values())
                .filter(type -> type.name().equals(name()))
                .findFirst();
    }

    /**
     * Makes a document of a text that is written in this format.
     *
     * <pre>{@code
     * resolver.resolve(Format.MARKDOWN.document("notes", "**Lea** waved. She left."));
     * }</pre>
     *
     * @param id the document's name
     * @param text the text, with its markup
     * @return a document that has no sentences yet
     * @throws IllegalArgumentException if a text in this format is not one raw document, as in JSON, CoNLL and CSV
     */
    public Document document(String id, String text) {
        Markup markup = markup().orElseThrow(() -> new IllegalArgumentException(this + " must be read by a Corpus"));
        return this == TEXT ? Document.of(id, text) : markup.mark(Document.of(id, text));
    }

    /** The markup of a format in which a file is one raw document. */
    Optional<Markup> markup() {
        return Markup.named(name().toLowerCase(Locale.ROOT));
    }

    /**
     * Tells whether a document can be written in this format.
     *
     * @param document the document to write
     * @return false if it is a raw text and this format needs words, or if this format is only read
     */
    public boolean canHold(Document document) {
        if (isRaw()) {
            return this == TEXT;
        }
        return (hasOffsets() && this != WEBANNO)
                || !document.sentences().isEmpty()
                || document.text().isBlank();
    }
}
