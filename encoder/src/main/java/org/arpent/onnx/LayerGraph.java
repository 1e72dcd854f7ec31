package org.arpent.onnx;

import static org.arpent.onnx.Graph.ROWS;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One transformer layer as an ONNX model, from {@link #INPUT} to {@link #OUTPUT} and {@link #ATTENTION}. With a model
 * for each layer, any number of them can be run, and only one layer's attention is in memory at a time.
 */
final class LayerGraph {
    /** Rows by width. */
    static final String INPUT = "input";

    /** Rows by width. */
    static final String OUTPUT = "output";

    /** Heads by rows by rows. */
    static final String ATTENTION = "attention";

    /** Rows by width: the input of the feed-forward block, which only the exact model gives. */
    static final String MIDDLE = "middle";

    private final Architecture shape;
    private final Linear queryKeyValue;
    private final Linear mix;
    private final Linear expand;
    private final Linear contract;
    private final Normalisation afterAttention;
    private final Normalisation afterFeedForward;

    private record Normalisation(float[] gain, float[] bias) {
        static Normalisation read(Safetensors weights, String name, int width) throws IOException {
            return new Normalisation(weights.read(name + ".weight", width), weights.read(name + ".bias", width));
        }
    }

    /** How a dense map is put in the graph, given the name of its input. */
    private interface Product extends BiFunction<Linear, String, String> {}

    LayerGraph(Safetensors weights, Architecture shape, int layer) throws IOException {
        this.shape = shape;
        int width = shape.width();
        String prefix = "encoder.layer." + layer + ".";
        String self = prefix + "attention.self.";
        queryKeyValue = Linear.read(weights, width, width, self + "query", self + "key", self + "value");
        mix = Linear.read(weights, width, width, prefix + "attention.output.dense");
        expand = Linear.read(weights, width, shape.innerWidth(), prefix + "intermediate.dense");
        contract = Linear.read(weights, shape.innerWidth(), width, prefix + "output.dense");
        afterAttention = Normalisation.read(weights, prefix + "attention.output.LayerNorm", width);
        afterFeedForward = Normalisation.read(weights, prefix + "output.LayerNorm", width);
    }

    /** The layer in floating point. */
    byte[] exact() {
        Graph graph = new Graph();
        Product exact = (map, x) -> map.exact(graph, x);
        graph.output(MIDDLE, graph.apply("Identity", build(graph, exact, exact, exact, exact)), ROWS, shape.width());
        return graph.toModel();
    }

    /** The layer in integers, given the largest magnitude of each dimension of {@link #INPUT} and {@link #MIDDLE}. */
    byte[] quantised(float[] inputPeaks, float[] middlePeaks) {
        Graph graph = new Graph();
        build(
                graph,
                (map, x) -> map.smoothed(graph, x, inputPeaks),
                (map, x) -> map.quantised(graph, x),
                (map, x) -> map.smoothed(graph, x, middlePeaks),
                (map, x) -> map.scaledByRow(graph, x, 0));
        return graph.toModel();
    }

    /** Returns the name of the value in the middle. The large values take turns at two scratch buffers. */
    private String build(Graph graph, Product projecting, Product mixing, Product expanding, Product contracting) {
        long width = shape.width();
        String input = graph.input(INPUT, ROWS, width);
        String joined = attend(graph, graph.scratch(0, projecting.apply(queryKeyValue, input), ROWS, 3 * width));
        String middle = addAndNormalise(graph, mixing.apply(mix, joined), input, afterAttention);
        String expanded = graph.scratch(0, expanding.apply(expand, middle), ROWS, shape.innerWidth());
        String activated = graph.scratch(1, graph.apply(shape.activation(), expanded), ROWS, shape.innerWidth());
        String contracted = contracting.apply(contract, activated);
        graph.output(OUTPUT, addAndNormalise(graph, contracted, middle, afterFeedForward), ROWS, width);
        return middle;
    }

    /** For each head, {@code softmax(Q K' / sqrt(d)) V}, and then the heads side by side. */
    private String attend(Graph graph, String projected) {
        long heads = shape.heads();
        long headWidth = shape.width() / heads;
        String byRow = graph.apply("Reshape", projected, graph.integers(-1, 3 * heads, headWidth));
        String byHead = graph.scratch(1, swapFirstAxes(graph, byRow), 3 * heads, ROWS, headWidth);
        String product = graph.apply(
                "FusedMatMul",
                List.of(Graph.integer("transB", 1), Graph.real("alpha", (float) (1 / Math.sqrt((double) headWidth)))),
                third(graph, byHead, 0),
                third(graph, byHead, 1));
        String scores = graph.scratch(0, product, heads, ROWS, ROWS);
        String attention = graph.output(ATTENTION, graph.apply("Softmax", scores), heads, ROWS, ROWS);
        String gathered = swapFirstAxes(graph, graph.apply("MatMul", attention, third(graph, byHead, 2)));
        return graph.apply("Reshape", gathered, graph.integers(-1, shape.width()));
    }

    private static String swapFirstAxes(Graph graph, String x) {
        return graph.apply("Transpose", List.of(Graph.list("perm", 1L, 0L, 2L)), x);
    }

    /** The queries, the keys or the values. */
    private String third(Graph graph, String byHead, long index) {
        return graph.apply(
                "Slice", byHead, graph.integers(index * shape.heads()), graph.integers((index + 1) * shape.heads()));
    }

    private String addAndNormalise(Graph graph, String x, String skipped, Normalisation normalisation) {
        return graph.apply(
                "SkipLayerNormalization",
                List.of(Graph.real("epsilon", shape.epsilon())),
                x,
                skipped,
                graph.constant(normalisation.gain, shape.width()),
                graph.constant(normalisation.bias, shape.width()));
    }
}
