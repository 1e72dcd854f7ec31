package org.arpent.format;

import org.arpent.document.Document;

/** The file formats that {@link Corpus} reads and {@link CorpusWriter} writes. */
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
    JSONLINES;

    /**
     * Tells whether a document can be written in this format.
     *
     * @param document the document to write
     * @return false if it is a raw text and this format needs words
     */
    public boolean canHold(Document document) {
        return this == TEXT
                || this == JSON
                || !document.sentences().isEmpty()
                || document.text().isBlank();
    }
}
