package org.arpent.entity;

import org.arpent.link.Outcome;

/**
 * A step after decoding, which sees every entity whole and may merge, split or drop them. The resolver runs its stages
 * in order.
 */
@FunctionalInterface
public interface EntityStage {
    /** Drops the entities of one mention. */
    EntityStage NO_SINGLETONS = outcome -> new Outcome(
            outcome.mentions(),
            outcome.decisions(),
            outcome.entities().stream().filter(entity -> entity.size() > 1).toList());

    /** The outcome with other entities. A mention's antecedent, if it keeps one, must stay in its entity. */
    Outcome apply(Outcome outcome);
}
