package org.arpent.learn.dense;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.arpent.learn.Vectors;
import org.arpent.learn.Weights;

/**
 * A layer in training, by Adam with weight decay (Loshchilov and Hutter 2019). What it gives in the end is the average
 * of its snapshots. For one thread.
 */
public final class LayerLearner {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.99f;
    private static final float DECAY = 0.05f;
    private static final int WARM_UP_STEPS = 50;

    private final Layer layer;
    // In each of these, the last row is the bias.
    private final float[][] rows;
    private final float[][] gradients;
    private final float[][] means;
    private final float[][] squares;
    private final float[][] totals;
    private int steps;
    private int snapshots;

    /** Starts at random weights whose standard deviation is {@code gain / √inputs}. */
    public LayerLearner(int inputs, int outputs, float gain, SplittableRandom random) {
        rows = new float[inputs + 1][outputs];
        float bound = gain * (float) Math.sqrt(3.0 / inputs);
        for (int row = 0; row < inputs; row++) {
            for (int k = 0; k < outputs; k++) {
                rows[row][k] = bound * (2 * random.nextFloat() - 1);
            }
        }
        layer = new Layer(Arrays.copyOf(rows, inputs), rows[inputs], new byte[0]);
        gradients = new float[inputs + 1][outputs];
        means = new float[inputs + 1][outputs];
        squares = new float[inputs + 1][outputs];
        totals = new float[inputs + 1][outputs];
    }

    /** The layer as it stands. It changes at each step. */
    public Layer layer() {
        return layer;
    }

    /** Notes the loss's gradient at the output of each input, for the next step. */
    public void learn(float[][] inputs, float[][] atOutputs) {
        Matrices.addProduct(Matrices.transposed(inputs, layer.inputs()), atOutputs, gradients);
        for (float[] atOutput : atOutputs) {
            Vectors.addScaled(atOutput, 1, gradients[layer.inputs()]);
        }
    }

    /** Adds the gradient at each input, which follows from that at its output. */
    public void propagate(float[][] atOutputs, float[][] atInputs) {
        Matrices.addProduct(atOutputs, Matrices.transposed(layer.weights, layer.outputs()), atInputs);
    }

    /** Turns gradients at rectified units into those before the rectifier: a unit at 0 passes none. */
    public static void throughRectifier(float[][] units, float[][] gradients) {
        for (int i = 0; i < units.length; i++) {
            for (int k = 0; k < units[i].length; k++) {
                gradients[i][k] = units[i][k] > 0 ? gradients[i][k] : 0;
            }
        }
    }

    /** Moves the weights against the gradients noted since the last step. */
    public void step(float rate) {
        steps++;
        float warm = rate * Math.min(1, (float) steps / WARM_UP_STEPS);
        float size =
                (float) (warm * Math.sqrt(1 - StrictMath.pow(MEMORY, steps)) / (1 - StrictMath.pow(MOMENTUM, steps)));
        for (int row = 0; row < rows.length; row++) {
            remember(gradients[row], means[row], squares[row]);
            move(rows[row], 1 - warm * DECAY, size, means[row], squares[row]);
            Arrays.fill(gradients[row], 0);
        }
    }

    /** The small constants keep both averages clear of subnormal numbers, on which some processors crawl. */
    private static void remember(float[] gradient, float[] mean, float[] square) {
        for (int k = 0; k < gradient.length; k++) {
            mean[k] = MOMENTUM * mean[k] + ((1 - MOMENTUM) * gradient[k] + 1e-20f);
        }
        for (int k = 0; k < gradient.length; k++) {
            square[k] = MEMORY * square[k] + ((1 - MEMORY) * gradient[k] * gradient[k] + 1e-8f);
        }
    }

    private static void move(float[] weights, float kept, float size, float[] mean, float[] square) {
        for (int k = 0; k < weights.length; k++) {
            weights[k] = kept * weights[k] - size * mean[k] / (float) Math.sqrt(square[k]);
        }
    }

    /** Adds the present weights to the average. */
    public void snapshot() {
        for (int row = 0; row < rows.length; row++) {
            Vectors.addScaled(rows[row], 1, totals[row]);
        }
        snapshots++;
    }

    /** The average of the snapshots, rounded as a model file stores it. */
    public Layer average() {
        float[][] mean = new float[rows.length][layer.outputs()];
        for (int row = 0; row < rows.length; row++) {
            Vectors.addScaled(totals[row], 1f / snapshots, mean[row]);
        }
        return Layer.read(Weights.of(IntStream.range(0, rows.length).toArray(), layer.outputs(), row -> mean[row], 0)
                .toBytes());
    }
}
