package org.arpent.resolution.probability;

import java.util.ArrayList;
import java.util.List;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;

/**
 * One antecedent that a mention may have. Its probability is the softmax of the link scores, against 0 for no antecedent,
 * at two temperatures: a long chain of likely links keeps more of the sharp one, and a runner-up more of the soft one.
 *
 * @param soft at the temperature of the model's calibration
 * @param sharp at half that temperature
 */
record Link(int antecedent, float soft, float sharp) {
    private static final float NEGLIGIBLE = 0.004f;

    /**
     * A mention's links that are worth following.
     *
     * @param slope the inverse of the temperature
     */
    static List<Link> of(int mention, CandidateScores scored, double slope, Outcome outcome, int[] entityOf) {
        float[] scores = scored.scores();
        int best = scored.best();
        float highest = best < 0 ? 0 : scores[best];
        double none = Math.exp(-slope * highest);
        double softSum = none;
        double sharpSum = none * none;
        double least = Math.log(NEGLIGIBLE);
        double[] weights = new double[scores.length];
        for (int i = 0; i < scores.length; i++) {
            double exponent = slope * (scores[i] - highest);
            weights[i] = exponent < least ? 0 : Math.exp(exponent);
            softSum += weights[i];
            sharpSum += weights[i] * weights[i];
        }
        // A later stage may have overruled the scores, as when it gave a quoted "I" to its speaker.
        Decision decision = outcome.decisions().get(mention);
        boolean moved =
                decision.antecedent() >= 0 && (best < 0 || entityOf[scored.candidates()[best]] != entityOf[mention]);
        float kept = moved ? 1 - decision.probability() : 1;
        List<Link> links = new ArrayList<>();
        if (moved) {
            links.add(new Link(decision.antecedent(), decision.probability(), decision.probability()));
        }
        CandidateMention phrase = outcome.mentions().get(mention);
        for (int i = 0; i < scores.length; i++) {
            float soft = (float) (kept * weights[i] / softSum);
            boolean counted = moved && entityOf[scored.candidates()[i]] == entityOf[mention];
            if (soft >= NEGLIGIBLE
                    && !counted
                    && !clash(phrase, outcome.mentions().get(scored.candidates()[i]))) {
                links.add(new Link(scored.candidates()[i], soft, (float) (kept * weights[i] * weights[i] / sharpSum)));
            }
        }
        return links;
    }

    /** No name passes from "she" to "he", whatever the model thinks. */
    private static boolean clash(CandidateMention one, CandidateMention other) {
        return one.isPronoun()
                && other.isPronoun()
                && AgreementTraits.differ(
                        one.agreement().gender(), other.agreement().gender());
    }
}
