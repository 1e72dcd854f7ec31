package org.arpent.analysis.quotation;

import org.arpent.document.Span;

/**
 * A quoted stretch of words, with its marks.
 *
 * @param resumes whether it goes on with the speech before it: after "dit-il", or after a paragraph that was left open
 */
public record Quote(Span words, boolean resumes) {
    /** The position of its first word, which is its opening mark if it has one. */
    public int start() {
        return words.start();
    }

    /** The position after its last word. */
    public int end() {
        return words.end();
    }
}
