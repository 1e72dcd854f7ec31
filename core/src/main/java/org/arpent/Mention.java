package org.arpent;

import java.util.List;
import java.util.OptionalInt;
import org.arpent.document.Span;

/**
 * A stretch of text that refers to an {@link Entity}, such as "Lea", "the baker" or "she". An immutable value.
 *
 * <p>Offsets count UTF-16 units, as {@link String#substring} does. {@link Resolution#codePointOffset} converts them to
 * the code points that JSON output and Python count.
 */
public final class Mention extends Value<Mention.Values> {
    /** The grammatical type of a mention. */
    public enum Kind {
        /** A proper name. */
        NAME,
        /** Any other noun phrase, or a clause that stands for an event. */
        NOMINAL,
        /** A pronoun, or a possessive such as {@code her}. */
        PRONOUN,
        /** An empty node, such as a dropped subject. */
        ZERO
    }

    /**
     * A mention that the model considered as the antecedent, and did not choose.
     *
     * @param start the offset of its first character in the document's text
     * @param end the offset just after its last character
     * @param text the text between the two
     * @param confidence the estimated probability, from 0 to 1, that it would have been right
     */
    public record Alternative(int start, int end, String text, double confidence) {}

    record Values(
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
        Values {
            alternatives = List.copyOf(alternatives);
        }
    }

    Mention(Values values) {
        super(values);
    }

    /** {@return the offset of its first character in the document's text} */
    public int start() {
        return values.start();
    }

    /** {@return the offset just after its last character} */
    public int end() {
        return values.end();
    }

    /** {@return the text from {@link #start} to {@link #end}, including any words that interrupt the mention} */
    public String text() {
        return values.text();
    }

    /** {@return the index of the sentence in which it begins, counted from 0} */
    public int sentence() {
        return values.sentence();
    }

    /** {@return its grammatical type} */
    public Kind kind() {
        return values.kind();
    }

    /** {@return its words, as positions in the document's list of words} */
    public Span span() {
        return values.span();
    }

    /** {@return the position of its head word, such as "baker" in "the old baker", in the document's list of words} */
    public int head() {
        return values.head();
    }

    /**
     * {@return the mention that it was linked to, as an index into {@link Entity#mentions}; empty if none} That is an
     * earlier one, unless this is a pronoun that points ahead in its sentence. Links never run in a circle.
     */
    public OptionalInt antecedent() {
        return values.antecedent();
    }

    /**
     * {@return the estimated probability that the link to its antecedent is right or, if it has none, that it begins a
     * new entity, and one with those {@linkplain Entity#members members} if its entity is a plural that no coordination begins}
     */
    public double confidence() {
        return values.confidence();
    }

    /**
     * {@return the likeliest antecedents that belong to other entities, best first} Their confidences and its own sum to 1,
     * less the probability of the choices that are not listed, such as having no antecedent.
     */
    public List<Alternative> alternatives() {
        return values.alternatives();
    }

    /** {@return why it was linked to its antecedent; empty unless {@link Resolver#withReasons} asked for that} */
    public Reasons reasons() {
        return values.reasons();
    }
}
