package org.arpent.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.arpent.encoder.Encoder;
import org.arpent.encoder.EncoderException;
import org.arpent.encoder.EncoderId;
import org.arpent.encoder.Subwords;

/** The files that {@link Preparation} wrote, loaded. They stay in memory as long as the process lives. */
final class PreparedEncoder {
    static final String EMBEDDINGS = "embeddings.bin";
    static final String RESERVED = "reserved-ids.txt";

    private final OrtEnvironment runtime = NativeLibraries.load();
    private final Path folder;
    private final Architecture shape;
    private final SubwordSplitter splitter;
    private final Embeddings embeddings;
    private final List<OrtSession> sessions = new ArrayList<>();

    /** As many as there have been windows at once. */
    private final Queue<Buffers> idleBuffers = new ConcurrentLinkedQueue<>();

    /** Memory that the runtime writes and Java reads, with no copy. Layers take turns at the two for vectors. */
    private record Buffers(int rows, FloatBuffer[] vectors, FloatBuffer attention) {
        static Buffers allocate(int rows, Architecture shape) {
            FloatBuffer[] vectors = {floats(rows * shape.width()), floats(rows * shape.width())};
            return new Buffers(rows, vectors, floats(shape.heads() * rows * rows));
        }

        private static FloatBuffer floats(int count) {
            return ByteBuffer.allocateDirect(Float.BYTES * count)
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
        }
    }

    PreparedEncoder(Path folder) throws IOException {
        this.folder = folder;
        shape = Architecture.read(folder.resolve(Checkpoint.CONFIG), folder.toString());
        Set<Integer> reserved = Files.readAllLines(folder.resolve(RESERVED)).stream()
                .map(Integer::valueOf)
                .collect(Collectors.toSet());
        splitter = new SubwordSplitter(folder.resolve(Checkpoint.TOKENISER), reserved);
        embeddings = new Embeddings(folder.resolve(EMBEDDINGS), shape);
    }

    static String layerFile(int layer) {
        return "layer-" + layer + ".onnx";
    }

    /** Its first layers, or all if it has fewer. Each is loaded once, however many encoders share it. */
    synchronized Encoder firstLayers(EncoderId id, int layers) throws OrtException {
        int count = Math.min(layers, shape.layers());
        try (OrtSession.SessionOptions options = NativeLibraries.sessionOptions()) {
            while (sessions.size() < count) {
                sessions.add(runtime.createSession(
                        folder.resolve(layerFile(sessions.size())).toString(), options));
            }
        }
        return new FirstLayers(id, List.copyOf(sessions.subList(0, count)));
    }

    private final class FirstLayers implements Encoder {
        private final EncoderId id;
        private final List<OrtSession> layers;

        FirstLayers(EncoderId id, List<OrtSession> layers) {
            this.id = id;
            this.layers = layers;
        }

        @Override
        public EncoderId id() {
            return id;
        }

        @Override
        public int layers() {
            return layers.size();
        }

        @Override
        public int width() {
            return shape.width();
        }

        @Override
        public int heads() {
            return shape.heads();
        }

        @Override
        public int positions() {
            return shape.positions();
        }

        @Override
        public int preparation() {
            return Preparation.VERSION;
        }

        @Override
        public Subwords split(String text) {
            return splitter.split(text);
        }

        @Override
        public void run(int[] ids, LayerReader reader) {
            int rows = ids.length + 2;
            if (rows > positions()) {
                throw new IllegalArgumentException(rows + " subwords in a window of " + positions());
            }
            Buffers buffers = idleBuffers.poll();
            if (buffers == null || buffers.rows < rows) {
                buffers = Buffers.allocate(Math.min(positions(), 2 * Integer.highestOneBit(rows - 1)), shape);
            }
            try {
                embeddings.embed(splitter.marked(ids), buffers.vectors[0]);
                for (int layer = 0; layer < layers.size(); layer++) {
                    runLayer(layer, rows, buffers, reader);
                }
            } catch (IOException | OrtException e) {
                throw new EncoderException(
                        id.name(), "the encoder failed (" + e + "); if memory is not short, delete " + folder);
            } finally {
                idleBuffers.add(buffers);
            }
        }

        private void runLayer(int layer, int rows, Buffers buffers, LayerReader reader) throws OrtException {
            FloatBuffer input = buffers.vectors[layer % 2].slice(0, rows * width());
            FloatBuffer output = buffers.vectors[(layer + 1) % 2].slice(0, rows * width());
            FloatBuffer attention = buffers.attention.slice(0, heads() * rows * rows);
            try (OnnxTensor in = OnnxTensor.createTensor(runtime, input, new long[] {rows, width()});
                    OnnxTensor out = OnnxTensor.createTensor(runtime, output, new long[] {rows, width()});
                    OnnxTensor weights =
                            OnnxTensor.createTensor(runtime, attention, new long[] {heads(), rows, rows})) {
                layers.get(layer)
                        .run(
                                Map.of(LayerGraph.INPUT, in),
                                Map.of(LayerGraph.OUTPUT, out, LayerGraph.ATTENTION, weights))
                        .close();
            }
            reader.read(layer, output, attention);
        }
    }
}
