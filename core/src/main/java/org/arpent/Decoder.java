package org.arpent;

import java.util.Locale;

/**
 * The ways to turn scored links into entities. The model scores each link from a mention to an earlier one, its
 * candidate antecedent, against the choice of making no link. Pass a decoder to {@link Resolver#withDecoder}.
 */
public enum Decoder {
    /** Links each mention to the nearest candidate that scores better than making no link. */
    CLOSEST_FIRST,
    /** Links each mention to its highest-scoring candidate, if that scores better than making no link. */
    BEST_FIRST,
    /** Links each mention to every candidate that scores better than making no link. */
    AGGRESSIVE_MERGE,
    /** Splits an entity in two for as long as the scores of the links between the halves have a negative sum. */
    MIN_CUT,
    /**
     * Finds the entities whose inner links have the highest total score, by integer linear programming. What the solver
     * cannot finish in five seconds for a document is merged greedily, with a warning.
     */
    ILP;

    /** As in options and model files: {@code best-first}. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
