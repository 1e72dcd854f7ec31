package org.arpent.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A {@link Network} in training, with dropout of features and of hidden units. What it gives in the end is the average
 * of its snapshots. For one thread.
 *
 * <p>Its forward pass is summed in parts that many scores share, so the caller runs the backward pass in parts too:
 * {@link #backward} from a score to h, then {@link #descend} for each list of features that went into h.
 */
public final class NetworkLearner implements Network {
    private static final float UNIT_DROPOUT = 0.3f;
    private static final float INPUT_SPREAD = 0.02f;
    private static final float OUTPUT_SPREAD = 0.3f;

    private final int width;
    private final Optimiser optimiser;
    private final float featureDropout;
    private final SplittableRandom random;
    private final FeatureIndex index = new FeatureIndex();
    private final List<Parameters> rows = new ArrayList<>();
    // The rows' weights again, one reference nearer for the forward pass, after a row of zeros.
    private float[][] weights;
    private final float[] mask;
    private int snapshots;

    /** A network with no rows yet. Each example goes without the share {@code featureDropout} of its features. */
    public NetworkLearner(int width, Optimiser optimiser, float featureDropout, long seed) {
        this.width = width;
        this.optimiser = optimiser;
        this.featureDropout = featureDropout;
        random = new SplittableRandom(seed);
        weights = new float[1][width];
        mask = new float[width];
        Arrays.fill(mask, 1);
    }

    /** The same, starting at the rows of a trained network. */
    public NetworkLearner(Weights start, Optimiser optimiser, float featureDropout, long seed) {
        this(start.width(), optimiser, featureDropout, seed);
        for (int row = 0; row < start.size(); row++) {
            add(start.feature(row), start.row(row));
        }
    }

    /** Gives an output feature a row. Those that every score uses must start at random, and others start at 0. */
    public void admitOutput(int feature, boolean atRandom) {
        admit(feature, atRandom ? OUTPUT_SPREAD : 0);
    }

    private void admit(int feature, float spread) {
        if (index.find(feature) == FeatureIndex.ABSENT) {
            float[] row = new float[width];
            for (int k = 0; k < width; k++) {
                row[k] = spread * (2 * random.nextFloat() - 1);
            }
            add(feature, row);
        }
    }

    private void add(int feature, float[] row) {
        index.add(feature);
        rows.add(new Parameters(row));
        if (rows.size() == weights.length) {
            weights = Arrays.copyOf(weights, 2 * rows.size());
        }
        weights[rows.size()] = row;
    }

    @Override
    public int width() {
        return width;
    }

    /** Draws the hidden units that the next example goes without. */
    public void dropUnits() {
        for (int k = 0; k < width; k++) {
            mask[k] = random.nextFloat() < UNIT_DROPOUT ? 0 : 1 / (1 - UNIT_DROPOUT);
        }
    }

    @Override
    public void addInputs(Features features, float[] hidden) {
        int size = features.size();
        features.clear();
        for (int i = 0; i < size; i++) {
            if (random.nextFloat() >= featureDropout) {
                features.add(features.get(i));
            }
        }
        Vectors.addRows(features, index, weights, hidden);
    }

    @Override
    public void sumOutputs(Features features, float[] output) {
        Arrays.fill(output, 0);
        Vectors.addRows(features, index, weights, output);
        for (int k = 0; k < width; k++) {
            output[k] *= mask[k];
        }
    }

    /** Given the loss's slope at one score, updates the output features and returns the gradient at h. */
    public float[] backward(float slope, float[] hidden, float[] output, Features outputFeatures) {
        float[] atHidden = new float[width];
        float[] atOutput = new float[width];
        for (int k = 0; k < width; k++) {
            atHidden[k] = hidden[k] > 0 ? slope * output[k] : 0;
            atOutput[k] = hidden[k] > 0 ? slope * hidden[k] * mask[k] : 0;
        }
        descend(outputFeatures, atOutput, feature -> false);
        return atHidden;
    }

    /** Moves the features' rows against a gradient. A feature with no row gets one if it is admitted. */
    public void descend(Features features, float[] gradient, IntPredicate admitted) {
        float square = 0;
        for (float slope : gradient) {
            square += slope * slope;
        }
        for (int i = 0; i < features.size(); i++) {
            int at = index.find(features.get(i));
            if (at >= 0) {
                optimiser.step(rows.get(at), gradient, square / width);
            } else if (admitted.test(features.get(i))) {
                admit(features.get(i), INPUT_SPREAD);
            }
        }
    }

    /** Adds the present weights to the average. */
    public void snapshot() {
        rows.forEach(Parameters::snapshot);
        snapshots++;
    }

    /** The averaged learners side by side, as one wide network whose score is the sum of theirs. */
    public static Weights join(List<NetworkLearner> learners) {
        int width = learners.stream().mapToInt(NetworkLearner::width).sum();
        int[] features = learners.stream()
                .flatMapToInt(learner -> IntStream.of(learner.index.features()))
                .distinct()
                .toArray();
        return Weights.of(features, width, feature -> averages(learners, feature, width), RESOLUTION);
    }

    private static float[] averages(List<NetworkLearner> learners, int feature, int width) {
        float[] joined = new float[width];
        // Each score is a product of two rows, so this factor turns the sum of the scores into their mean.
        float factor = 1 / (float) Math.sqrt(learners.size());
        int offset = 0;
        for (NetworkLearner learner : learners) {
            int at = learner.index.find(feature);
            if (at >= 0) {
                float[] average = learner.rows.get(at).average(learner.snapshots);
                for (int k = 0; k < average.length; k++) {
                    joined[offset + k] = factor * average[k];
                }
            }
            offset += learner.width;
        }
        return joined;
    }

    List<Parameters> parameters() {
        return rows;
    }
}
