package org.arpent.evaluate;

import java.util.List;
import org.arpent.document.Span;

/**
 * One thing that a response gets wrong.
 *
 * @param type the sort of mention ({@code pronoun}, {@code name}, {@code nominal}, {@code zero} or {@code other}); for
 *     a link, those of the anaphor and the antecedent, as in {@code pronoun -> name}; for a boundary, how it is off
 * @param detail what else sets it apart, such as {@code same head word}, or the empty string
 * @param mentions the mentions concerned, as {@link Kind} says, in positions of {@link Diagnosis#words()}
 */
public record Mistake(Kind kind, String type, String detail, List<Span> mentions) {
    public Mistake {
        mentions = List.copyOf(mentions);
    }

    /** The kinds look at the same response from different sides, so one slip can show in several. */
    public enum Kind {
        /** A key mention with nothing like it in the response. */
        MISSING_MENTION,
        /** A response mention with nothing like it in the key. */
        EXTRA_MENTION,
        /** A key mention, then the response's attempt at it. */
        WRONG_BOUNDARY,
        /** A key entity that lies in several response entities: the first mention of each piece. */
        SPLIT_ENTITY,
        /** A response entity that holds several key entities: the first mention of each piece. */
        MERGED_ENTITY,
        /** An antecedent and an anaphor that the key links. There is one for each link that MUC's recall misses. */
        MISSED_LINK,
        /** An antecedent and an anaphor that the response links. There is one for each that MUC's precision rejects. */
        WRONG_LINK
    }
}
