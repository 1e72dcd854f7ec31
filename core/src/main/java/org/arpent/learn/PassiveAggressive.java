package org.arpent.learn;

/**
 * Binary online Passive-Aggressive learning over features of value 1 (Crammer et al. 2006). An example with the hinge
 * loss l = max(0, 1 - y w·x) moves the weights by y x min(C, l / |x|²). Several models learn side by side, and an
 * example can be withheld from one of them, so that all the folds of a cross-validation take one sweep. For one thread.
 */
public final class PassiveAggressive {
    /** Withholds an example from no model. */
    public static final int NONE = -1;

    private static final int BLOCK = 4;

    private final int models;
    private final int stride;
    private final Settings settings;
    // The models' weights for one feature lie together.
    private final float[] weights;
    // Each update times the number of examples before it: the mean of all weights so far is weights - lags / seen.
    private final double[] lags;
    private final long[] seen;
    private final float[] scores;

    /**
     * How to learn.
     *
     * @param passes how often the examples are read
     * @param aggressiveness the C of PA-I, which caps a step; infinite for plain PA
     * @param averaged whether a model is the mean of its weights after each example, or the last of them
     */
    public record Settings(int passes, double aggressiveness, boolean averaged) {}

    /** Models over the features from 0 to {@code dimension - 1}. */
    public PassiveAggressive(int dimension, int models, Settings settings) {
        this.models = models;
        this.settings = settings;
        stride = (models + BLOCK - 1) / BLOCK * BLOCK;
        weights = new float[dimension * stride];
        lags = new double[weights.length];
        seen = new long[models];
        scores = new float[stride];
    }

    /** Shows an example, the first {@code count} of these features, to all models but one. */
    public void learn(int[] features, int count, boolean positive, int withheldFrom) {
        scoreAll(features, count);
        int sign = positive ? 1 : -1;
        for (int model = 0; model < models; model++) {
            if (model != withheldFrom) {
                float loss = 1 - sign * scores[model];
                if (loss > 0) {
                    update(model, features, count, sign * (float) Math.min(settings.aggressiveness, loss / count));
                }
                seen[model]++;
            }
        }
    }

    /** Four sums at a time stay in registers, and this loop is most of the time of a training. */
    private void scoreAll(int[] features, int count) {
        for (int model = 0; model < stride; model += BLOCK) {
            float a = 0;
            float b = 0;
            float c = 0;
            float d = 0;
            for (int i = 0; i < count; i++) {
                int at = features[i] * stride + model;
                d += weights[at + 3];
                c += weights[at + 2];
                b += weights[at + 1];
                a += weights[at];
            }
            scores[model] = a;
            scores[model + 1] = b;
            scores[model + 2] = c;
            scores[model + 3] = d;
        }
    }

    private void update(int model, int[] features, int count, float step) {
        double lag = settings.averaged ? (double) step * seen[model] : 0;
        for (int i = 0; i < count; i++) {
            weights[features[i] * stride + model] += step;
            lags[features[i] * stride + model] += lag;
        }
    }

    /** A model's weight, averaged if the settings say so. */
    public float weight(int model, int feature) {
        int at = feature * stride + model;
        return lags[at] == 0 ? weights[at] : (float) (weights[at] - lags[at] / seen[model]);
    }

    /** The sum of a model's {@link #weight}s for the first {@code count} features. */
    public float score(int model, int[] features, int count) {
        double sum = 0;
        double lag = 0;
        for (int i = 0; i < count; i++) {
            sum += weights[features[i] * stride + model];
            lag += lags[features[i] * stride + model];
        }
        return (float) (sum - lag / Math.max(1, seen[model]));
    }
}
