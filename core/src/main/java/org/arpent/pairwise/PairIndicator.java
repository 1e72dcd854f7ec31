package org.arpent.pairwise;

import java.util.List;
import org.arpent.document.Span;

/**
 * An indicator of your own: it sorts pairs of mentions into a few categories, each of which may get its own model.
 * Name your class in {@code META-INF/services/org.arpent.pairwise.PairIndicator}, and its {@link #name} then serves
 * wherever a built-in indicator's does. A model that uses it loads only where the class is found too. An
 * implementation must be a pure function, safe to call from several threads.
 */
public interface PairIndicator {
    /** Letters, digits and hyphens, such as {@code same-speaker}. It must not be a built-in indicator's. */
    String name();

    /** At most a dozen. */
    List<String> values();

    /** One of the {@link #values}, for a candidate antecedent and a later mention. */
    String value(Side left, Side right);

    /** One mention of a pair. Words are counted from the start of the document. */
    interface Side {
        /** Its words. */
        Span span();

        /** The position of its head word. */
        int head();

        /** The number of its sentence, from 0. */
        int sentence();

        /** {@code name}, {@code nominal} or {@code pronoun}. */
        String kind();

        /** Such as {@code person}; empty when unknown. */
        String type();

        /** Whoever the input says speaks its sentence, or the empty string. */
        String speaker();

        /** Any word of the document as written; the empty string outside it. */
        String word(int position);
    }
}
