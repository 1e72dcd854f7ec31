package org.arpent.learn;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A linear layer over hashed features, in training. Each feature has a weight for each label, and most models have one
 * label. {@link ChoiceLearner} trains it. For one thread.
 */
public final class LinearLearner {
    private final int labels;
    private final Optimiser optimiser;
    private final FeatureIndex index = new FeatureIndex();
    private final Parameters weights = new Parameters(new float[0]);
    // The gradient since the last step, and the places where it may not be 0.
    private float[] gradient = {};
    private int[] touched = new int[64];
    private int touches;

    /** Starts with every weight at 0. */
    public LinearLearner(int labels, Optimiser optimiser) {
        this.labels = labels;
        this.optimiser = optimiser;
    }

    /** The feature's weight for the first label. */
    public float weight(int feature) {
        int row = index.find(feature);
        return row < 0 ? 0 : weights.values[row * labels];
    }

    /** The score of each candidate, under each label in turn. */
    public Pass<float[]> forward(Choice choice) {
        int[][] candidates = choice.candidates();
        float[][] values = choice.values();
        float[] offsets = choice.offsets();
        float[] scores = offsets == null ? new float[candidates.length * labels] : offsets.clone();
        for (int i = 0; i < candidates.length; i++) {
            addScores(candidates[i], values == null ? null : values[i], scores, i * labels);
        }
        return new Pass<>(scores, slopes -> {
            for (int i = 0; i < slopes.length; i++) {
                if (slopes[i] != 0) {
                    addGradient(
                            candidates[i / labels], values == null ? null : values[i / labels], i % labels, slopes[i]);
                }
            }
        });
    }

    private void addScores(int[] features, float @Nullable [] values, float[] scores, int from) {
        for (int i = 0; i < features.length; i++) {
            int row = index.find(features[i]);
            float value = values == null ? 1 : values[i];
            for (int label = 0; row >= 0 && label < labels; label++) {
                scores[from + label] += value * weights.values[row * labels + label];
            }
        }
    }

    private void addGradient(int[] features, float @Nullable [] values, int label, float slope) {
        for (int i = 0; i < features.length; i++) {
            note(place(features[i]) + label, values == null ? slope : slope * values[i]);
        }
    }

    /** Adds to the loss's gradient at a feature's {@link #weight}, for a loss that is no {@link Choice}. */
    public void addGradient(int feature, float slope) {
        note(place(feature), slope);
    }

    /** Adds the gradient of penalty / 2 × the sum of the squared weights: a Gaussian prior around 0. */
    void addPenalty(float penalty) {
        for (int at = 0; at < index.size() * labels; at++) {
            note(at, penalty * weights.values[at]);
        }
    }

    /** Where the feature's weights begin. It gets some if it has none. */
    private int place(int feature) {
        int at = index.add(feature) * labels;
        if (at + labels > gradient.length) {
            gradient = Arrays.copyOf(gradient, 2 * (at + labels));
            weights.grow(gradient.length);
        }
        return at;
    }

    private void note(int at, float slope) {
        if (gradient[at] == 0) {
            touched = touches < touched.length ? touched : Arrays.copyOf(touched, 2 * touches);
            touched[touches++] = at;
        }
        gradient[at] += slope;
    }

    /** Moves the weights against the gradients noted since the last step. */
    public void step() {
        for (int i = 0; i < touches; i++) {
            optimiser.step(weights, touched[i], gradient[touched[i]]);
            gradient[touched[i]] = 0;
        }
        touches = 0;
    }

    /** The features that have weights. */
    public int[] features() {
        return index.features();
    }

    /** The weights, rounded as a model file stores them: see {@link Weights#of}. */
    public Weights toWeights(float resolution) {
        return Weights.of(features(), labels, this::row, resolution);
    }

    /** The same, for about so many features: those whose weights matter most to the loss (LeCun et al. 1990). */
    public Weights toWeights(float resolution, int mostFeatures) {
        int[] features = features();
        double[] saliencies =
                IntStream.range(0, features.length).mapToDouble(this::saliency).toArray();
        double least = features.length <= mostFeatures
                ? 0
                : DoubleStream.of(saliencies).sorted().toArray()[features.length - mostFeatures];
        int[] kept = IntStream.range(0, features.length)
                .filter(row -> saliencies[row] >= least)
                .map(row -> features[row])
                .toArray();
        return Weights.of(kept, labels, this::row, resolution);
    }

    /** The squared weights times the squared gradients, which stand in for the loss's curvature. */
    private double saliency(int row) {
        double sum = 0;
        for (int at = row * labels; at < (row + 1) * labels; at++) {
            sum += (double) weights.values[at] * weights.values[at] * weights.squares[at];
        }
        return sum;
    }

    private float[] row(int feature) {
        int at = index.find(feature) * labels;
        return Arrays.copyOfRange(weights.values, at, at + labels);
    }

    Parameters parameters() {
        return weights;
    }
}
