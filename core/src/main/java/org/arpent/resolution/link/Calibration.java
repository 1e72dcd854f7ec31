package org.arpent.resolution.link;

import java.util.List;
import org.arpent.learn.Softmax;

/** Platt scaling: confidence = sigmoid(slope · logit(p) + intercept). */
public record Calibration(double slope, double intercept) {
    public static final Calibration NONE = new Calibration(1, 0);

    private static final double EDGE = 1e-4;
    private static final int STEPS = 300;

    /** A link's raw probability, and whether it was right. */
    public record Trial(double probability, boolean right) {}

    public double apply(double probability) {
        return Softmax.sigmoid(slope * logit(probability) + intercept);
    }

    private static double logit(double probability) {
        double p = Math.max(EDGE, Math.min(1 - EDGE, probability));
        return StrictMath.log(p / (1 - p));
    }

    /** Maximum likelihood by gradient descent, drawn towards {@link #NONE} so that a few trials change little. */
    public static Calibration fit(List<Trial> trials) {
        double[] logits =
                trials.stream().mapToDouble(trial -> logit(trial.probability())).toArray();
        double slope = 1;
        double intercept = 0;
        for (int step = 0; step < STEPS; step++) {
            double bySlope = 10 * (slope - 1);
            double byIntercept = 10 * intercept;
            for (int i = 0; i < logits.length; i++) {
                double error = Softmax.sigmoid(slope * logits[i] + intercept)
                        - (trials.get(i).right() ? 1 : 0);
                bySlope += error * logits[i];
                byIntercept += error;
            }
            slope -= 0.3 * bySlope / (logits.length + 10);
            intercept -= byIntercept / (logits.length + 10);
        }
        return new Calibration(slope, intercept);
    }
}
