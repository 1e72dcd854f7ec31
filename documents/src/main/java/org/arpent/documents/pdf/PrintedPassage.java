package org.arpent.documents.pdf;

import java.util.List;

/**
 * A part of a page, with what it is.
 *
 * @param cells those of a row; for the other kinds, one paragraph
 */
record PrintedPassage(Kind kind, int page, List<Paragraph> cells) {
    enum Kind {
        HEADING,
        PARAGRAPH,
        CODE,
        ROW,
        NOTE
    }

    Paragraph paragraph() {
        return cells.get(0);
    }
}
