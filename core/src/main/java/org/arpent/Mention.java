package org.arpent;

import java.util.List;
import java.util.OptionalInt;
import org.arpent.document.Span;

/**
 * Words that refer to an entity.
 *
 * @param start where it begins in the document's text, in UTF-16 units
 * @param end where it ends; {@code text} is the stretch between the two, gaps included
 * @param sentence the index of the sentence in which it begins
 * @param span its words
 * @param head the position of its head word, which lies in the span
 * @param antecedent the earlier mention that it was linked to, as an index into its entity's mentions
 * @param confidence the estimated probability that it corefers with its antecedent or, having none, that it is new
 * @param alternatives the runners-up: the likeliest antecedents in other entities, best first
 * @param reasons why it was linked; empty unless {@link Resolver#withReasons} asked for them
 */
public record Mention(
        int start,
        int end,
        String text,
        int sentence,
        Kind kind,
        Span span,
        int head,
        OptionalInt antecedent,
        double confidence,
        List<Alternative> alternatives,
        Reasons reasons) {
    public Mention {
        alternatives = List.copyOf(alternatives);
    }

    /** The grammatical type of a mention. A zero is an empty node, such as a dropped subject. */
    public enum Kind {
        NAME,
        NOMINAL,
        PRONOUN,
        ZERO
    }

    /** An antecedent that was not chosen, with its offsets in the text and its estimated probability. */
    public record Alternative(int start, int end, String text, double confidence) {}
}
