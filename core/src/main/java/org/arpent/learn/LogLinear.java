package org.arpent.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Logistic regression by AdaGrad (Duchi, Hazan and Singer 2011). An example offers alternatives, each with its own
 * features and each under {@code width} labels, and exactly one pair of the two is right. One alternative makes this
 * a classifier; one label makes it a ranker.
 */
public final class LogLinear {
    private static final int PASSES = 4;
    private static final float RATE = 0.12f;
    private static final float INITIAL_SQUARES = 0.1f;
    private static final float NEGLIGIBLE_GRADIENT = 0.002f;
    private static final float RESOLUTION = 0.03f;

    private final int width;
    private final float rate;
    private final FeatureIndex index = new FeatureIndex();
    private float[] weights = new float[0];
    private float[] squares = new float[0];

    /** The features of each alternative, the index of the right one, and its right label. */
    public record Example(int[][] alternatives, int right, int label) {}

    /** A model with no weights yet, for a caller that works out the gradients itself. For one thread. */
    public LogLinear(int width, float rate) {
        this.width = width;
        this.rate = rate;
    }

    public static Weights train(List<Example> examples, int width, long seed) {
        LogLinear learner = new LogLinear(width, RATE);
        List<Example> order = new ArrayList<>(examples);
        Random random = new Random(seed);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(order, random);
            order.forEach(learner::learn);
        }
        return Weights.of(learner.index.features(), width, learner::row, RESOLUTION);
    }

    /** The mean of some models of one label. */
    public static Weights mean(List<LogLinear> models) {
        int[] features = models.stream()
                .flatMapToInt(model -> IntStream.of(model.index.features()))
                .distinct()
                .toArray();
        return Weights.of(
                features,
                1,
                feature -> new float[] {
                    (float) models.stream()
                                    .mapToDouble(model -> model.score(feature))
                                    .sum()
                            / models.size()
                },
                RESOLUTION);
    }

    /** The sum of the features' weights for the first label. */
    public float score(int... features) {
        float score = 0;
        for (int feature : features) {
            int row = index.find(feature);
            score += row < 0 ? 0 : weights[row * width];
        }
        return score;
    }

    /**
     * The same from two sets of examples, keeping a bounded number of features.
     *
     * @param taught model-labelled examples. They are read in the earlier passes only, so the others have the last word
     * @param rows how many features to keep: those whose weights matter most to the loss (LeCun et al. 1990)
     */
    public static Weights train(List<Example> examples, List<Example> taught, int width, int rows, long seed) {
        LogLinear learner = new LogLinear(width, RATE);
        Random random = new Random(seed);
        for (int pass = 0; pass < PASSES; pass++) {
            List<Example> order = new ArrayList<>(examples);
            order.addAll(pass < PASSES / 2 ? taught : List.of());
            Collections.shuffle(order, random);
            order.forEach(learner::learn);
        }
        int[] features = learner.index.features();
        double[] saliencies =
                IntStream.of(features).mapToDouble(learner::saliency).toArray();
        double least = DoubleStream.of(saliencies)
                .sorted()
                .skip(Math.max(0, features.length - rows))
                .findFirst()
                .orElse(0);
        int[] kept = IntStream.range(0, features.length)
                .filter(i -> saliencies[i] >= least)
                .map(i -> features[i])
                .toArray();
        return Weights.of(kept, width, learner::row, RESOLUTION);
    }

    /** The squared weights times the squared gradients, which stand in for the loss's curvature. */
    private double saliency(int feature) {
        int start = index.find(feature) * width;
        return IntStream.range(start, start + width)
                .mapToDouble(at -> (double) weights[at] * weights[at] * squares[at])
                .sum();
    }

    private float[] row(int feature) {
        int at = index.find(feature) * width;
        return Arrays.copyOfRange(weights, at, at + width);
    }

    private void learn(Example example) {
        int[][] alternatives = example.alternatives();
        float[] gradient = new float[alternatives.length * width];
        for (int a = 0; a < alternatives.length; a++) {
            for (int feature : alternatives[a]) {
                int row = index.find(feature);
                for (int k = 0; row >= 0 && k < width; k++) {
                    gradient[a * width + k] += weights[row * width + k];
                }
            }
        }
        Softmax.normalise(gradient)[example.right() * width + example.label()] -= 1;
        for (int i = 0; i < gradient.length; i++) {
            if (Math.abs(gradient[i]) > NEGLIGIBLE_GRADIENT) {
                descend(alternatives[i / width], i % width, gradient[i]);
            }
        }
    }

    /** Moves the features' weights for one label against a gradient. */
    public void descend(int[] features, int label, float gradient) {
        for (int feature : features) {
            int at = index.add(feature) * width + label;
            if (index.size() * width > weights.length) {
                weights = Arrays.copyOf(weights, 2 * index.size() * width);
                squares = Arrays.copyOf(squares, weights.length);
            }
            squares[at] += gradient * gradient;
            weights[at] -= rate * gradient / (float) Math.sqrt(INITIAL_SQUARES + squares[at]);
        }
    }
}
