package org.arpent;

import java.util.List;
import java.util.OptionalInt;
import org.arpent.document.Span;

/** Words that refer to an entity. An immutable value. */
public final class Mention {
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

    /** An antecedent that was not chosen, with its offsets in the text and its estimated probability. */
    public record Alternative(int start, int end, String text, double confidence) {}

    private record Values(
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
            Reasons reasons) {}

    private final Values values;

    Mention(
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
        values = new Values(
                start,
                end,
                text,
                sentence,
                kind,
                span,
                head,
                antecedent,
                confidence,
                List.copyOf(alternatives),
                reasons);
    }

    /** Where it begins in the document's text, in UTF-16 units. */
    public int start() {
        return values.start();
    }

    /** Where it ends: the first unit after it. */
    public int end() {
        return values.end();
    }

    /** The stretch from {@link #start} to {@link #end}, gaps included. */
    public String text() {
        return values.text();
    }

    /** The index of the sentence in which it begins. */
    public int sentence() {
        return values.sentence();
    }

    /** Its grammatical type. */
    public Kind kind() {
        return values.kind();
    }

    /** Its words, as positions among the document's. */
    public Span span() {
        return values.span();
    }

    /** The position of its head word, which lies in the span. */
    public int head() {
        return values.head();
    }

    /** The earlier mention that it was linked to, as an index into its entity's mentions. */
    public OptionalInt antecedent() {
        return values.antecedent();
    }

    /** The estimated probability that it corefers with its antecedent or, having none, that it is new. */
    public double confidence() {
        return values.confidence();
    }

    /** The runners-up: the likeliest antecedents in other entities, best first. */
    public List<Alternative> alternatives() {
        return values.alternatives();
    }

    /** Why it was linked; empty unless {@link Resolver#withReasons} asked for them. */
    public Reasons reasons() {
        return values.reasons();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Mention that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "Mention");
    }
}
