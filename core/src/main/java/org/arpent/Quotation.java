package org.arpent;

import java.util.OptionalInt;

/**
 * A stretch of direct speech, with its quotation marks. In {@code "Come," she said, "and see."} there are two, with one
 * speaker. Offsets count UTF-16 units, as a {@link Mention}'s do. An immutable value.
 */
public final class Quotation extends Value<Quotation.Values> {
    record Values(int start, int end, OptionalInt speaker, double confidence) {}

    Quotation(int start, int end, OptionalInt speaker, double confidence) {
        super(new Values(start, end, speaker, confidence));
    }

    /** {@return the offset of its first character in the document's text} */
    public int start() {
        return values.start();
    }

    /** {@return the offset just after its last character} */
    public int end() {
        return values.end();
    }

    /** {@return the {@linkplain Entity#id id} of the entity that says it; empty if that is not known} */
    public OptionalInt speaker() {
        return values.speaker();
    }

    /** {@return the estimated probability that the speaker is right, or 0 if there is none} */
    public double confidence() {
        return values.confidence();
    }
}
