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
            float gap = scores[i] - best;
            scores[i] = gap < NEGLIGIBLE ? 0 : gap == 0 ? 1 : (float) StrictMath.exp(gap);
            sum += scores[i];
        }
        for (int i = 0; i < scores.length; i++) {
            scores[i] /= sum;
        }
        return scores;
    }

    /**
     * The gradient of -log(the summed probability of the right candidates), the loss of every choice. At a score it is
     * that candidate's probability, less its share among the right ones.
     *
     * @param scores minus infinity for a candidate that takes no part. They are left as they are
     * @param negligible a slope no steeper than this is given as 0
     */
    public static float[] gradient(float[] scores, boolean[] right, float negligible) {
        float[] shares = new float[scores.length];
        for (int i = 0; i < scores.length; i++) {
            shares[i] = right[i] ? scores[i] : Float.NEGATIVE_INFINITY;
        }
        normalise(shares);
        float[] slopes = normalise(scores.clone());
        for (int i = 0; i < slopes.length; i++) {
            float slope = slopes[i] - shares[i];
            slopes[i] = Math.abs(slope) > negligible ? slope : 0;
        }
        return slopes;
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
