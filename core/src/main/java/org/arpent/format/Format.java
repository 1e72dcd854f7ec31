package org.arpent.format;

import org.arpent.document.Document;

/** A way to store documents in a file. */
public enum Format {
    /** One raw text. */
    TEXT,
    /** An object for each document, with a {@code text} or {@code turns}, and perhaps {@code entities}. */
    JSON,
    /** CoNLL-U, with coreference in CorefUD's {@code Entity} attribute. */
    CONLLU,
    /** The columns of CoNLL-2012, or one of their short forms. */
    CONLL2012,
    /** The layout of the neural systems: {@code doc_key}, {@code sentences}, {@code speakers}, {@code clusters}. */
    JSONLINES;

    /** False for a raw text in a format that needs words. */
    public boolean canHold(Document document) {
        return this == TEXT
                || this == JSON
                || !document.sentences().isEmpty()
                || document.text().isBlank();
    }
}
