package org.arpent.evaluate;

import java.util.List;
import org.arpent.document.Span;

/**
 * One error of a response, as listed by {@link Diagnosis#mistakes()}.
 *
 * @param kind what went wrong
 * @param type for a mention, its sort: {@code pronoun}, {@code name}, {@code nominal}, {@code zero} or {@code other};
 *     for a link, the sorts of the anaphor and the antecedent, as in {@code pronoun -> name}; for a boundary, how it is
 *     off, such as {@code too long}
 * @param detail a finer distinction, such as {@code same head word}, or the empty string
 * @param mentions the mentions concerned, as each {@link Kind} describes, in positions of {@link Diagnosis#words()}
 */
public record Mistake(Kind kind, String type, String detail, List<Span> mentions) {
    public Mistake {
        mentions = List.copyOf(mentions);
    }

    /** The kinds of error. They overlap: a missing mention, for example, also causes a missed link. */
    public enum Kind {
        /** A key mention that the response neither matches nor nearly matches. */
        MISSING_MENTION,
        /** A response mention that the key neither matches nor nearly matches. */
        EXTRA_MENTION,
        /** A mention found with the wrong span. Lists the key's mention, then the response's. */
        WRONG_BOUNDARY,
        /** A key entity that the response divides. Lists the first mention of each piece. */
        SPLIT_ENTITY,
        /** A response entity that joins several key entities. Lists the first mention of each piece. */
        MERGED_ENTITY,
        /** A link of the key that MUC's recall misses. Lists the antecedent, then the anaphor. */
        MISSED_LINK,
        /** A link of the response that MUC's precision rejects. Lists the antecedent, then the anaphor. */
        WRONG_LINK
    }
}
