package org.arpent.learn;

/** Scores as probabilities. {@link StrictMath} keeps training reproducible from one machine to the next. */
public final class Softmax {
    // Below this difference from the best score, a probability is under 1e-7.
    private static final float NEGLIGIBLE = -16;

    private Softmax() {}

    /** Replaces each score s by exp(s) / sum of exp, and returns the array. One score at least must be finite. */
    public static float[] normalise(float[] scores) {
        float best = scores[best(scores)];
        float sum = 0;
        for (int i = 0; i < scores.length; i++) {
            scores[i] = scores[i] - best < NEGLIGIBLE ? 0 : (float) StrictMath.exp(scores[i] - best);
            sum += scores[i];
        }
        for (int i = 0; i < scores.length; i++) {
            scores[i] /= sum;
        }
        return scores;
    }

    /** The index of the highest score, the first on a tie. */
    public static int best(float[] scores) {
        int best = 0;
        for (int i = 1; i < scores.length; i++) {
            if (scores[i] > scores[best]) {
                best = i;
            }
        }
        return best;
    }

    public static double sigmoid(double score) {
        return 1 / (1 + StrictMath.exp(-score));
    }
}
