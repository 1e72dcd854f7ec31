package org.arpent.learn.dense;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Parameters;
import org.arpent.learn.Pass;
import org.arpent.learn.Vectors;
import org.arpent.learn.Weights;

/** A {@link Layer} in training. What it gives in the end is the average of its snapshots. For one thread. */
public final class LayerLearner {
    private final Layer layer;
    private final Optimiser optimiser;
    // In both of these, the last row is the bias.
    final Parameters[] rows;
    final float[][] gradients;
    private int steps;
    private int snapshots;

    /** Starts at a copy of a layer's weights. */
    public LayerLearner(Layer start, Optimiser optimiser) {
        this.optimiser = optimiser;
        float[][] weights = Arrays.stream(start.weights).map(float[]::clone).toArray(float[][]::new);
        layer = new Layer(weights, start.bias.clone(), new byte[0]);
        rows = new Parameters[weights.length + 1];
        Arrays.setAll(rows, row -> new Parameters(row < weights.length ? weights[row] : layer.bias));
        gradients = new float[rows.length][layer.outputs()];
    }

    /** The layer as it stands. It changes at each step. */
    public Layer layer() {
        return layer;
    }

    /** The pass of a network's first layer over a batch of vectors. */
    public Pass<float[][]> forward(float[][] inputs) {
        return new Pass<>(layer.apply(inputs), atOutputs -> addGradient(inputs, atOutputs));
    }

    /** The pass of a later layer. */
    public Pass<float[][]> forward(Pass<float[][]> input) {
        return new Pass<>(layer.apply(input.output()), atOutputs -> {
            float[][] atInputs = new float[atOutputs.length][layer.inputs()];
            backward(input.output(), atOutputs, atInputs);
            input.backward(atInputs);
        });
    }

    /** The rectifier, max(0, x), as a layer. It overwrites the output of the one before. */
    public static Pass<float[][]> rectified(Pass<float[][]> input) {
        float[][] units = Layer.rectify(input.output());
        return new Pass<>(units, gradients -> {
            for (int i = 0; i < units.length; i++) {
                for (int k = 0; k < units[i].length; k++) {
                    gradients[i][k] = units[i][k] > 0 ? gradients[i][k] : 0;
                }
            }
            input.backward(gradients);
        });
    }

    /** Notes the gradient at the weights, from that at the output of each input, for the next step. */
    public void addGradient(float[][] inputs, float[][] atOutputs) {
        Matrices.addProduct(Matrices.transposed(inputs, layer.inputs()), atOutputs, gradients);
        for (float[] atOutput : atOutputs) {
            Vectors.addScaled(atOutput, 1, gradients[layer.inputs()]);
        }
    }

    /** The same, and adds the gradient at each input to {@code atInputs}. */
    public void backward(float[][] inputs, float[][] atOutputs, float[][] atInputs) {
        addGradient(inputs, atOutputs);
        Matrices.addProduct(atOutputs, Matrices.transposed(layer.weights, layer.outputs()), atInputs);
    }

    /** Moves the weights against the gradients noted since the last step. */
    public void step() {
        optimiser.step(rows, gradients, ++steps);
    }

    /** Adds the present weights to the average. */
    public void snapshot() {
        Arrays.stream(rows).forEach(Parameters::snapshot);
        snapshots++;
    }

    /** The average of the snapshots, rounded as a model file stores it. */
    public Layer average() {
        int[] numbers = IntStream.range(0, rows.length).toArray();
        return Layer.read(Weights.of(numbers, layer.outputs(), row -> rows[row].average(snapshots), 0)
                .toBytes());
    }
}
