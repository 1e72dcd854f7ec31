package org.arpent;

import java.util.Locale;

/** How scored links become entities. */
public enum Decoder {
    /** Each mention joins the nearest candidate that scores above no link. */
    CLOSEST_FIRST,
    /** Each mention joins the candidate that scores highest, if that is above no link. */
    BEST_FIRST,
    /** Each mention joins all the candidates that score above no link. */
    AGGRESSIVE_MERGE,
    /** Entities are cut in two for as long as the scores across the cut sum to less than nothing. */
    MIN_CUT,
    /**
     * The entities with the highest sum of scores within them, by integer linear programming. What the solver cannot
     * finish in five seconds a document is merged greedily, with a warning.
     */
    ILP;

    /** As in options and model files: {@code best-first}. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
