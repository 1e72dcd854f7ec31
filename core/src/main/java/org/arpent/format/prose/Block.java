package org.arpent.format.prose;

/**
 * A heading, a paragraph or a block of code, as a stretch of the source that includes its own markup. A list item, a
 * table cell and a speaker's turn are paragraphs.
 */
public record Block(Kind kind, int start, int end) {
    /** What a block holds. */
    public enum Kind {
        HEADING,
        PARAGRAPH,
        /** Anything that is neither read nor edited, and is best kept whole. */
        CODE
    }
}
