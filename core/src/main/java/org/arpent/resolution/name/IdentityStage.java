package org.arpent.resolution.name;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.resolution.candidate.IdentityConstraints;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.Identities;

/**
 * Makes one entity of each identity, whatever the decoder and the threshold did. Any other mention goes with its
 * antecedent, so an entity that holds two people is split between them.
 */
public record IdentityStage(Naming naming) implements EntityStage {
    @Override
    public Outcome apply(Outcome outcome) {
        Identities identities = outcome.mentions().identities();
        Regrouping regrouping = new Regrouping(outcome);
        int[] entityOf = entitiesOfIdentities(outcome, regrouping);
        int[] targets = new int[outcome.mentions().size()];
        Arrays.setAll(targets, mention -> identities.of(mention) < 0 ? -1 : entityOf[identities.of(mention)]);
        for (List<Integer> entity : outcome.entities()) {
            int first = entity.stream()
                    .mapToInt(mention -> targets[mention])
                    .filter(target -> target >= 0)
                    .findFirst()
                    .orElse(-1);
            for (int mention : first < 0 ? List.<Integer>of() : outcome.inOrderOfLinks(entity)) {
                int antecedent = outcome.decisions().get(mention).antecedent();
                if (targets[mention] < 0) {
                    targets[mention] = antecedent < 0 || targets[antecedent] < 0 ? first : targets[antecedent];
                }
            }
        }
        for (int mention = 0; mention < targets.length; mention++) {
            if (identities.of(mention) >= 0) {
                regrouping.move(mention, targets[mention], naming.probability(mention));
            } else if (targets[mention] >= 0) {
                regrouping.carry(mention, targets[mention]);
            }
        }
        return regrouping.outcome();
    }

    /** A new entity for each identity, but the same as another's where its first mention is linked to that as an alias. */
    private int[] entitiesOfIdentities(Outcome outcome, Regrouping regrouping) {
        Identities identities = outcome.mentions().identities();
        int[] entityOf = new int[identities.size()];
        Arrays.fill(entityOf, -1);
        // For each mention, the identity that it has or that it is linked back to; and the firmest in each new entity.
        int[] held = new int[outcome.mentions().size()];
        Map<Integer, Integer> firmest = new HashMap<>();
        for (int mention = 0; mention < held.length; mention++) {
            int own = identities.of(mention);
            int antecedent = outcome.decisions().get(mention).antecedent();
            int linked = antecedent < 0 || antecedent > mention ? -1 : held[antecedent];
            held[mention] = own >= 0 ? own : linked;
            if (own < 0 || entityOf[own] >= 0) {
                continue;
            }
            int other = linked < 0 ? own : firmest.getOrDefault(entityOf[linked], linked);
            boolean alias = linked >= 0 && IdentityConstraints.mayJoin(outcome.mentions(), antecedent, other, mention);
            entityOf[own] = alias ? entityOf[linked] : regrouping.newEntity();
            boolean firmer = !alias
                    || identities
                                    .get(own)
                                    .standing()
                                    .compareTo(identities.get(other).standing())
                            > 0;
            firmest.put(entityOf[own], firmer ? own : other);
        }
        return entityOf;
    }
}
