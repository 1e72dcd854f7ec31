package org.arpent.onnx;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * A dense map {@code y = x W + b}, and the ways to put it in a graph.
 *
 * <p>In integers it is about twice as fast. The input is rounded to 8 bits as it comes, on one scale for the whole
 * window. The weights have a scale for each output, and 7 bits, since 8 can overflow on processors without VNNI. A few
 * huge inputs would leave the others no precision, and each quantised form has its remedy for that.
 *
 * @param weights indexed by output, then input, as checkpoints store them
 */
record Linear(float[] weights, float[] bias) {
    private static final int LARGEST_WEIGHT = 63;

    /** The maps of these names side by side, as one with all their outputs. */
    static Linear read(Safetensors file, int inputs, int outputs, String... names) throws IOException {
        float[] weights = new float[names.length * outputs * inputs];
        float[] bias = new float[names.length * outputs];
        for (int i = 0; i < names.length; i++) {
            float[] matrix = file.read(names[i] + ".weight", outputs, inputs);
            System.arraycopy(matrix, 0, weights, i * matrix.length, matrix.length);
            System.arraycopy(file.read(names[i] + ".bias", outputs), 0, bias, i * outputs, outputs);
        }
        return new Linear(weights, bias);
    }

    private int inputs() {
        return weights.length / bias.length;
    }

    String exact(Graph graph, String x) {
        return graph.apply(
                "Gemm",
                List.of(Graph.integer("transB", 1)),
                x,
                graph.constant(weights, bias.length, inputs()),
                graph.constant(bias, bias.length));
    }

    /** For inputs that are all of a size. */
    String quantised(Graph graph, String x) {
        return product(graph, x, ones(), graph.constant(bias, bias.length));
    }

    /**
     * For inputs of which the same few dimensions are always huge, as after a layer normalisation. Dimension {@code i}
     * is divided by {@code sqrt(peak[i] / max |W[i]|)} and its weights are multiplied by as much, so that inputs and
     * weights share the difficulty: the method of SmoothQuant.
     *
     * @param peaks each dimension's largest magnitude on a sample of text
     */
    String smoothed(Graph graph, String x, float[] peaks) {
        int inputs = inputs();
        float[] largest = new float[inputs];
        for (int row = 0; row < weights.length; row += inputs) {
            for (int i = 0; i < inputs; i++) {
                largest[i] = Math.max(largest[i], Math.abs(weights[row + i]));
            }
        }
        float[] sorted = peaks.clone();
        Arrays.sort(sorted);
        // A dimension that was quiet in the sample may not be in another text.
        float leastPeak = Math.max(0.3f * sorted[inputs / 2], 1e-6f);
        float[] factors = new float[inputs];
        float[] inverses = new float[inputs];
        for (int i = 0; i < inputs; i++) {
            double ratio = Math.max(peaks[i], leastPeak) / Math.max(largest[i], 1e-6);
            // In steps of a quarter of an octave, so that processors that round differently get the same weights.
            factors[i] = (float) StrictMath.pow(2, Math.rint(2 * StrictMath.log(ratio) / StrictMath.log(2)) / 4);
            inverses[i] = 1 / factors[i];
        }
        String smooth = graph.apply("Mul", x, graph.constant(inverses, inputs));
        return product(graph, smooth, factors, graph.constant(bias, bias.length));
    }

    /**
     * For inputs of which a few rows are huge and none very negative, as after the activation. Each row is divided by
     * its largest value before the product, and multiplied by it afterwards.
     */
    String scaledByRow(Graph graph, String x, int scratchBuffer) {
        String largest = graph.apply("ReduceMax", List.of(Graph.list("axes", 1L)), x);
        String scale = graph.apply("Max", largest, graph.constant(new float[] {1}));
        String scaled = graph.scratch(
                scratchBuffer, graph.apply("Mul", x, graph.apply("Reciprocal", scale)), Graph.ROWS, inputs());
        String y = graph.apply("Mul", product(graph, scaled, ones(), ""), scale);
        return graph.apply("Add", y, graph.constant(bias, bias.length));
    }

    private String product(Graph graph, String x, float[] inputFactors, String addend) {
        int inputs = inputs();
        int outputs = bias.length;
        byte[] rounded = new byte[weights.length];
        float[] scales = new float[outputs];
        for (int o = 0; o < outputs; o++) {
            float largest = Float.MIN_NORMAL * LARGEST_WEIGHT;
            for (int i = 0; i < inputs; i++) {
                largest = Math.max(largest, Math.abs(weights[o * inputs + i] * inputFactors[i]));
            }
            scales[o] = largest / LARGEST_WEIGHT;
            for (int i = 0; i < inputs; i++) {
                rounded[i * outputs + o] = (byte) Math.round(weights[o * inputs + i] * inputFactors[i] / scales[o]);
            }
        }
        String matrix = graph.constant(rounded, inputs, outputs);
        return graph.apply("DynamicQuantizeMatMul", x, matrix, graph.constant(scales, outputs), "", addend);
    }

    private float[] ones() {
        float[] ones = new float[inputs()];
        Arrays.fill(ones, 1);
        return ones;
    }
}
