package org.arpent.onnx;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.arpent.analysis.encoder.Encoder.LayerReader;

/**
 * The memory in which one window at a time goes through the layers: about 45 MB for a base encoder. The runtime writes
 * there and Java reads, with no copy.
 *
 * <p>It holds the layers' large inner values too. Left to itself, the runtime would either keep an arena for each
 * layer, or take fresh pages from the system at each call, which costs a fifth of the time.
 */
final class Workspace {
    private final OrtEnvironment runtime = NativeLibraries.load();
    private final Map<String, FloatBuffer> buffers = new HashMap<>();
    private long[] inputShape = {};

    /** Begins a window, and gives the place for the first layer's input. */
    FloatBuffer input(int rows, int width) {
        inputShape = new long[] {rows, width};
        return buffer(LayerGraph.INPUT, inputShape);
    }

    /** Runs a layer and shows the result. Its output is then the next one's input. */
    void run(OrtSession session, int layer, LayerReader reader) throws OrtException {
        Map<String, long[]> shapes = new HashMap<>();
        for (NodeInfo output : session.getOutputInfo().values()) {
            long[] shape = Arrays.stream(((TensorInfo) output.getInfo()).getShape())
                    .map(length -> length == Graph.ROWS ? inputShape[0] : length)
                    .toArray();
            shapes.put(output.getName(), shape);
        }
        Map<String, OnnxTensor> outputs = new HashMap<>();
        try (OnnxTensor input = tensor(LayerGraph.INPUT, inputShape)) {
            for (Map.Entry<String, long[]> output : shapes.entrySet()) {
                outputs.put(output.getKey(), tensor(output.getKey(), output.getValue()));
            }
            session.run(Map.of(LayerGraph.INPUT, input), outputs).close();
        } finally {
            outputs.values().forEach(OnnxTensor::close);
        }
        FloatBuffer vectors = buffer(LayerGraph.OUTPUT, inputShape);
        buffer(LayerGraph.INPUT, inputShape).put(vectors.duplicate());
        reader.read(
                layer, vectors, buffer(LayerGraph.ATTENTION, Objects.requireNonNull(shapes.get(LayerGraph.ATTENTION))));
    }

    private OnnxTensor tensor(String name, long[] shape) throws OrtException {
        return OnnxTensor.createTensor(runtime, buffer(name, shape), shape);
    }

    /** Names that agree up to a hyphen share a buffer. It grows to powers of two, and so only a few times. */
    private FloatBuffer buffer(String name, long[] shape) {
        int length = Math.toIntExact(Arrays.stream(shape).reduce(1, (a, b) -> a * b));
        String key = name.split("-")[0];
        FloatBuffer buffer = buffers.get(key);
        if (buffer == null || buffer.capacity() < length) {
            buffer = ByteBuffer.allocateDirect(Float.BYTES * 2 * Integer.highestOneBit(length))
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
            buffers.put(key, buffer);
        }
        return buffer.slice(0, length);
    }
}
