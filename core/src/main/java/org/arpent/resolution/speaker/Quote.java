package org.arpent.resolution.speaker;

import org.arpent.document.Span;

/**
 * A stretch of direct speech, with its marks.
 *
 * @param resumes whether it goes on with the speech before it: after "dit-il", or after a paragraph that was left open
 */
record Quote(Span words, boolean resumes) {
    int start() {
        return words.start();
    }

    int end() {
        return words.end();
    }
}
