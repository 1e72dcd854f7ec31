package org.arpent.resolution.speaker;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Quote;

/**
 * What one speaker says before another speaks: {@code "Come," she said, "and see."} is one turn of two quotations.
 *
 * @param gap what lies between the turn before and this one
 */
record SpeechTurn(List<Quote> quotes, Gap gap, List<Cue> cues) {
    /** Stored weights depend on these names. */
    enum Gap {
        /** Nothing, or only narration in the paragraph of the turn before. */
        NONE,
        /** Only the tag of the turn before, in a text that has no paragraphs to tell whether the speaker changes. */
        TAG,
        SHORT,
        LONG,
        /** So much that another conversation begins. */
        BREAK;

        boolean keepsConversation() {
            return this != LONG && this != BREAK;
        }
    }

    int start() {
        return quotes.get(0).start();
    }

    int end() {
        return quotes.get(quotes.size() - 1).end();
    }

    /** The mention that its first tag names, or -1. */
    int tag() {
        return cues.stream()
                .filter(cue -> cue.role().isTag())
                .mapToInt(Cue::mention)
                .findFirst()
                .orElse(-1);
    }

    IntStream mentions(Cue.Role role) {
        return cues.stream().filter(cue -> cue.role() == role).mapToInt(Cue::mention);
    }
}
