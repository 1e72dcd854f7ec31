package org.arpent.rewrite;

import java.util.List;
import org.arpent.Resolution;

/**
 * A text in which third-person pronouns are replaced by the names of what they refer to. A pronoun is left alone if it is
 * quoted, if its name is uncertain, if its entity has no name, or if replacing it would be ungrammatical or change the meaning. {@link
 * Rewriter} has more settings. Immutable.
 *
 * <pre>{@code
 * Resolution resolution = Resolver.bundled("en").resolve("Nadia sold her kayak.");
 * String text = Rewriting.of(resolution).text();  // Nadia sold Nadia's kayak.
 * }</pre>
 */
public final class Rewriting {
    /** The default for the lowest probability of a name that is put in. A wrong name is worse than a pronoun. */
    public static final double DEFAULT_THRESHOLD = 0.85;

    private final String text;
    private final List<Edit> edits;

    Rewriting(String text, List<Edit> edits) {
        this.text = text;
        this.edits = List.copyOf(edits);
    }

    /**
     * Rewrites a resolved document at the {@link #DEFAULT_THRESHOLD}.
     *
     * @param resolution a document with its entities
     * @return the new text and its edits
     * @throws IllegalArgumentException if the language is neither English nor French
     */
    public static Rewriting of(Resolution resolution) {
        return of(resolution, DEFAULT_THRESHOLD);
    }

    /**
     * Rewrites a resolved document, putting in only names that are likely enough.
     *
     * @param resolution a document with its entities
     * @param threshold the lowest probability of a name that is put in, from 0 to 1. A higher one gives fewer, safer
     *     edits
     * @return the new text and its edits
     * @throws IllegalArgumentException if the threshold is out of range, or the language is neither English nor French
     */
    public static Rewriting of(Resolution resolution, double threshold) {
        return Rewriter.DEFAULT.withThreshold(threshold).rewrite(resolution);
    }

    /** {@return the document's text with the edits applied, and nothing else changed} */
    public String text() {
        return text;
    }

    /** {@return the edits in text order} None overlaps another. */
    public List<Edit> edits() {
        return edits;
    }
}
