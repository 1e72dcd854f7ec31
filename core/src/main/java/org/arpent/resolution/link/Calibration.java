package org.arpent.resolution.link;

import java.util.List;
import org.arpent.learn.Choice;
import org.arpent.learn.ChoiceLearner;
import org.arpent.learn.LinearLearner;
import org.arpent.learn.Softmax;

/** Platt scaling: confidence = sigmoid(slope · logit(p) + intercept). */
public record Calibration(double slope, double intercept) {
    public static final Calibration NONE = new Calibration(1, 0);

    private static final double EDGE = 1e-4;
    private static final float PENALTY = 10;

    /** The ids of the slope and the intercept, as features. */
    private static final int[] TERMS = {1, 2};

    /** A link's raw probability, and whether it was right. */
    public record Trial(double probability, boolean right) {}

    public double apply(double probability) {
        return Softmax.sigmoid(slope * logit(probability) + intercept);
    }

    /**
     * Calibrates a mention's choices so that they sum to 1. The curve gives the probability of the chosen link or, if there
     * is none, that of all the links together. The other choices share the rest as they did before, be they among the
     * listed rivals or not.
     */
    public Decision apply(Decision decision) {
        double raw = Math.max(0, decision.probability());
        return decision.withProbability(decision.antecedent() >= 0 ? apply(raw) : 1 - apply(1 - raw));
    }

    private static double logit(double probability) {
        double p = Math.max(EDGE, Math.min(1 - EDGE, probability));
        return StrictMath.log(p / (1 - p));
    }

    /** Maximum likelihood, drawn towards {@link #NONE} so that a few trials change little. */
    public static Calibration fit(List<Trial> trials) {
        LinearLearner model =
                ChoiceLearner.fit(trials.stream().map(Calibration::choice).toList(), PENALTY);
        return new Calibration(1 + model.weight(TERMS[0]), model.weight(TERMS[1]));
    }

    private static Choice choice(Trial trial) {
        float logit = (float) logit(trial.probability());
        return Choice.whether(TERMS, new float[] {logit, 1}, logit, trial.right());
    }
}
