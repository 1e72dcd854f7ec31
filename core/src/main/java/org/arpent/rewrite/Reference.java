package org.arpent.rewrite;

import java.util.List;
import org.arpent.Entity;
import org.arpent.Mention;

/**
 * A mention and the name that it stands for, which may be its own words.
 *
 * @param confidence that of the weakest link between the two
 * @param members those whose names are listed in the name, if it is such a list
 */
record Reference(Mention mention, Entity entity, ReplacementName name, double confidence, List<Reference> members) {
    Reference(Mention mention, Entity entity, ReplacementName name, double confidence) {
        this(mention, entity, name, confidence, List.of());
    }

    /** What a mention is looked up by. */
    static List<Integer> offsets(Mention mention) {
        return List.of(mention.start(), mention.end());
    }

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
