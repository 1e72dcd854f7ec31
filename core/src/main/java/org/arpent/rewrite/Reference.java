package org.arpent.rewrite;

import org.arpent.Entity;
import org.arpent.Mention;

/**
 * A mention and the name that it stands for, which may be its own words.
 *
 * @param confidence that of the weakest link between the two
 */
record Reference(Mention mention, Entity entity, ReplacementName name, double confidence) {
    int head() {
        return mention.head();
    }

    boolean isPronoun() {
        return mention.kind() == Mention.Kind.PRONOUN;
    }

    /** Whether the mention has no better name than itself. */
    boolean isOwnName() {
        return name.head() == mention.head();
    }
}
