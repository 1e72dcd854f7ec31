package org.arpent.resolution.speaker;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Quote;

/**
 * What one speaker says before another speaks: {@code "Come," she said, "and see."} is one turn of two quotations.
 *
 * @param gap what lies between the turn before and this one
 * @param tags the most telling first: a name comes before a pronoun
 * @param vocatives the mentions by which it calls its hearer
 */
public record SpeechTurn(List<Quote> quotes, Gap gap, List<SpeechTag> tags, List<Integer> vocatives) {
    /** Further into a speech, the speaker is often reporting what others said. */
    static final int OPENING = 3;

    /** Stored weights depend on the order. */
    public enum Gap {
        /** Nothing, or only narration in the paragraph of the turn before. */
        NONE,
        /** The two turns share a paragraph. */
        SAME_PARAGRAPH,
        /** Only the tag of the turn before, in a text that has no paragraphs to tell whether the speaker changes. */
        TAG,
        SHORT,
        MEDIUM,
        LONG,
        /** So much that another conversation begins. */
        BREAK;

        boolean keepsConversation() {
            return compareTo(LONG) < 0;
        }
    }

    int start() {
        return quotes.get(0).start();
    }

    int end() {
        return quotes.get(quotes.size() - 1).end();
    }

    /** The positions of the words of its first quotations. */
    IntStream opening() {
        return quotes.stream()
                .limit(OPENING)
                .flatMapToInt(quote -> quote.words().positions());
    }

    SpeechTag tag() {
        return tags.isEmpty() ? SpeechTag.NONE : tags.get(0);
    }

    SpeechTurn withoutTags() {
        return new SpeechTurn(quotes, gap, List.of(), vocatives);
    }
}
