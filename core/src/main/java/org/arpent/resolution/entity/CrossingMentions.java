package org.arpent.resolution.entity;

import java.util.ArrayList;
import java.util.List;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;

/** Of two mentions of one entity that overlap without one holding the other, drops the less likely. Brackets cannot write them. */
public final class CrossingMentions implements EntityStage {
    @Override
    public Outcome apply(Outcome outcome) {
        if (outcome.mentions().isGiven()) {
            return outcome;
        }
        Regrouping regrouping = new Regrouping(outcome);
        for (List<Integer> entity : outcome.entities()) {
            List<Integer> open = new ArrayList<>();
            for (int mention : entity) {
                CandidateMention phrase = outcome.mentions().get(mention);
                open.removeIf(other -> regrouping.entityOf(other) < 0
                        || outcome.mentions().get(other).span().end()
                                <= phrase.span().start());
                for (int other : open) {
                    CandidateMention earlier = outcome.mentions().get(other);
                    if (regrouping.entityOf(mention) >= 0 && !earlier.encloses(phrase) && !phrase.encloses(earlier)) {
                        regrouping.move(likelihood(earlier) < likelihood(phrase) ? other : mention, -1, 0);
                    }
                }
                open.add(mention);
            }
        }
        return regrouping.outcome();
    }

    private static float likelihood(CandidateMention phrase) {
        return phrase.detection().likelihood() * phrase.detection().fit();
    }
}
