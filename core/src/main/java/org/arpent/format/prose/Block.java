package org.arpent.format.prose;

/**
 * A heading, a paragraph, a table's row or a block of code, as a stretch of the source that includes its own markup. A
 * list item and a speaker's turn are paragraphs. What no reader sees, such as a script or front matter, is in no block.
 *
 * @param rank a heading's level from 1, or a row's index in its table from 0; otherwise 0
 * @param speaker who says it, or the empty string
 */
public record Block(Kind kind, int start, int end, int rank, String speaker) {
    /** What a block holds. */
    public enum Kind {
        /** A web page's {@code title} element. */
        TITLE,
        HEADING,
        PARAGRAPH,
        /** A paragraph of a block quote, or of quoted mail. */
        QUOTATION,
        /** A row that names the columns. In Markdown it includes the line of dashes below it. */
        HEADER_ROW,
        ROW,
        CODE,
        FORMULA,
        /** An image that is a paragraph by itself. */
        IMAGE,
        /** Words about the text, such as a stage direction, a warning's title or the header of a mail. */
        NOTE;

        /** Whether its words are resolved. Those of the other kinds are only shown. */
        public boolean isProse() {
            return this != CODE && this != FORMULA && this != IMAGE && this != NOTE;
        }

        public boolean isRow() {
            return this == HEADER_ROW || this == ROW;
        }
    }

    /** A block with no rank and no speaker. */
    Block(Kind kind, int start, int end) {
        this(kind, start, end, 0, "");
    }

    static Block spoken(String speaker, int start, int end) {
        return new Block(Kind.PARAGRAPH, start, end, 0, speaker);
    }

    Block at(int from, int to) {
        return new Block(kind, from, to, rank, speaker);
    }
}
