package org.arpent.learn.dense;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.arpent.learn.Weights;
import org.arpent.support.binary.ByteReader;

/** A linear map, y = x · W + b, applied to a batch of vectors. Immutable, except inside its {@link LayerLearner}. */
public final class Layer {
    final float[][] weights;
    final float[] bias;
    private final byte[] stored;

    Layer(float[][] weights, float[] bias, byte[] stored) {
        this.weights = weights;
        this.bias = bias;
        this.stored = stored;
    }

    /**
     * A layer from a table of {@link Weights} with a row for each input, then one for the bias. Throws
     * {@link IllegalArgumentException} on anything else.
     */
    public static Layer read(byte[] bytes) {
        Weights table = Weights.read(bytes);
        ByteReader.require(table.size() > 1, "a layer has no inputs");
        float[][] rows = new float[table.size()][table.width()];
        for (int row = 0; row < rows.length; row++) {
            for (int k = 0; k < table.width(); k++) {
                rows[row][k] = table.get(row, k);
            }
        }
        return new Layer(Arrays.copyOf(rows, rows.length - 1), rows[rows.length - 1], bytes);
    }

    /** A layer to start training from, whose weights have the standard deviation {@code gain / √inputs}. */
    public static Layer random(int inputs, int outputs, float gain, SplittableRandom random) {
        float[][] weights = new float[inputs][outputs];
        float bound = gain * (float) Math.sqrt(3.0 / inputs);
        for (float[] row : weights) {
            for (int k = 0; k < outputs; k++) {
                row[k] = bound * (2 * random.nextFloat() - 1);
            }
        }
        return new Layer(weights, new float[outputs], new byte[0]);
    }

    /** As {@link Weights#towards}, for two layers that were read. */
    public Layer towards(Layer other, double share) {
        return read(Weights.read(stored)
                .towards(Weights.read(other.stored), share, 0)
                .toBytes());
    }

    /** A layer that was read, with only these outputs: see {@link Weights#columns}. */
    public Layer withOutputs(int[] outputs) {
        return read(Weights.read(stored).columns(outputs).toBytes());
    }

    /** What {@link #read} was given. Callers must not change the array. */
    public byte[] toBytes() {
        return stored;
    }

    public int inputs() {
        return weights.length;
    }

    public int outputs() {
        return bias.length;
    }

    /** An output for each input. */
    public float[][] apply(float[]... inputs) {
        float[][] outputs = new float[inputs.length][];
        Arrays.setAll(outputs, i -> bias.clone());
        Matrices.addProduct(inputs, weights, outputs);
        return outputs;
    }

    /** max(0, y) for each input. */
    public float[][] applyRectified(float[]... inputs) {
        return rectify(apply(inputs));
    }

    /** Sets what is negative to 0, in place. */
    static float[][] rectify(float[][] outputs) {
        for (float[] output : outputs) {
            for (int k = 0; k < output.length; k++) {
                output[k] = (output[k] + Math.abs(output[k])) / 2;
            }
        }
        return outputs;
    }
}
