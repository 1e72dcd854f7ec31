package org.arpent.resolution.entity;

import java.util.HashSet;
import java.util.Set;
import org.arpent.resolution.link.Outcome;

/**
 * A step after decoding, which sees every entity whole and may merge, split or drop them. The resolver runs its stages
 * in order.
 */
@FunctionalInterface
public interface EntityStage {
    /** Drops the entities of one mention, but for speakers, plurals and their members. */
    EntityStage NO_SINGLETONS = outcome -> {
        Set<Integer> needed = new HashSet<>(outcome.members().keySet());
        outcome.members().values().forEach(needed::addAll);
        outcome.quotations().forEach(quotation -> needed.add(quotation.speaker()));
        return outcome.withEntities(
                outcome.decisions(),
                outcome.entities().stream()
                        .filter(entity -> entity.size() > 1 || needed.contains(entity.get(0)))
                        .toList());
    };

    /** The outcome with other entities. A mention's antecedent, if it keeps one, must stay in its entity. */
    Outcome apply(Outcome outcome);
}
