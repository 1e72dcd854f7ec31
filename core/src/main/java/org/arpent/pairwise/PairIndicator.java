package org.arpent.pairwise;

import java.util.List;
import org.arpent.document.Span;

/**
 * An indicator of your own. An indicator assigns each pair of mentions to one of a few categories, and the hierarchy
 * may learn a separate classifier for each category.
 *
 * <pre>{@code
 * public final class SameSpeaker implements PairIndicator {
 *     public String name() { return "same-speaker"; }
 *     public List<String> values() { return List.of("no", "yes"); }
 *     public String value(Side left, Side right) { return left.speaker().equals(right.speaker()) ? "yes" : "no"; }
 * }
 * }</pre>
 *
 * <p>List the class in {@code META-INF/services/org.arpent.pairwise.PairIndicator}. Its {@link #name} then works
 * wherever a built-in indicator's does. A model that uses it loads only where the class is available. An implementation
 * must be a pure function, safe to call from several threads.
 */
public interface PairIndicator {
    /**
     * {@return the name that options and model files use, such as {@code same-speaker}} It consists of letters, digits
     * and hyphens, and must differ from the built-in names.
     */
    String name();

    /** {@return the categories: from one to twelve distinct strings} */
    List<String> values();

    /**
     * Assigns a pair of mentions to a category.
     *
     * @param left the candidate antecedent
     * @param right the later mention
     * @return one of the {@link #values}
     */
    String value(Side left, Side right);

    /** One mention of a pair. Word positions count from 0 at the start of the document. */
    interface Side {
        /** {@return the positions of the mention's words} */
        Span span();

        /** {@return the position of its head word} */
        int head();

        /** {@return the index of its sentence, from 0} */
        int sentence();

        /** {@return {@code name}, {@code nominal} or {@code pronoun}} */
        String kind();

        /** {@return its entity type, such as {@code person}, or the empty string if that is unknown} */
        String type();

        /** {@return the speaker that the input gives for its sentence, or the empty string} */
        String speaker();

        /**
         * Looks up any word of the document, inside the mention or not.
         *
         * @param position the word's position
         * @return the word as written, or the empty string if the position lies outside the document
         */
        String word(int position);
    }
}
