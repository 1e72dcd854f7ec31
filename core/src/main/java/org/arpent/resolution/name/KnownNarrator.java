package org.arpent.resolution.name;

import java.util.Comparator;
import java.util.List;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/** Makes the narrator one with the known entity that has "I" or "je" among its names, if the text names just one. */
public record KnownNarrator(Naming naming) implements EntityStage {
    @Override
    public Outcome apply(Outcome outcome) {
        CandidateMentions mentions = outcome.mentions();
        List<List<Integer>> claimants = outcome.entities().stream()
                .filter(entity -> entity.stream().anyMatch(this::isNarratorsName))
                .toList();
        if (claimants.size() != 1) {
            return outcome;
        }
        List<Integer> narrator = outcome.entities().stream()
                .max(Comparator.comparingLong(entity -> selves(entity, mentions)))
                .orElseThrow();
        if (selves(narrator, mentions) == 0 || narrator.equals(claimants.get(0))) {
            return outcome;
        }
        Regrouping regrouping = new Regrouping(outcome);
        int target = regrouping.entityOf(narrator.get(0));
        for (int mention : claimants.get(0)) {
            if (mentions.get(mention).kind() == CandidateMention.Kind.NAME) {
                regrouping.move(mention, target, 1);
            } else {
                regrouping.carry(mention, target);
            }
        }
        return regrouping.outcome();
    }

    private boolean isNarratorsName(int mention) {
        Referent referent = naming.referent(mention);
        return referent != null && referent.known != null && KnownNames.narrates(referent.known);
    }

    private long selves(List<Integer> entity, CandidateMentions mentions) {
        return entity.stream()
                .map(mentions::get)
                .filter(phrase ->
                        phrase.isSpeaker() && mentions.text().quotations().isNarrated(phrase.head()))
                .count();
    }
}
