package org.arpent.onnx;

import static org.arpent.onnx.TinyCheckpoint.LAYERS;
import static org.arpent.onnx.TinyCheckpoint.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.analysis.encoder.Encoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerGraphTest {
    @TempDir
    Path home;

    private static int[] randomIds(int count) {
        return new Random(count).ints(count, 5, 70).toArray();
    }

    private static int[] marked(int[] ids) {
        return IntStream.range(-1, ids.length + 1)
                .map(i -> i < 0 ? TinyCheckpoint.OPENING : i < ids.length ? ids[i] : TinyCheckpoint.CLOSING)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"roberta, gelu, F32", "bert, gelu_new, F16", "xlm-roberta, relu, BF16"})
    void inFloatingPointItIsThePlainFormulas(String type, String activation, String format)
            throws IOException, OrtException {
        TinyCheckpoint tiny = new TinyCheckpoint(type, activation, 1);
        Checkpoint checkpoint = new Checkpoint(type, tiny.write(home, format));
        Architecture shape = Architecture.read(checkpoint.config(), type);
        int[] ids = marked(randomIds(20));
        SlowEncoder slow = new SlowEncoder(tiny, ids);
        OrtEnvironment runtime = NativeLibraries.load();
        FloatBuffer rows = FloatBuffer.allocate(ids.length * WIDTH);
        try (Safetensors weights = new Safetensors(checkpoint.weights())) {
            RowChecksums checksums = Embeddings.write(weights, shape, home);
            try (Embeddings embeddings = new Embeddings(home, shape, checksums, () -> checksums)) {
                embeddings.embed(Encoder.unmixed(ids), rows);
            }
            assertThat(error(rows, slow.states.get(0))).isLessThan(1e-6);
            for (int layer = 0; layer < LAYERS; layer++) {
                try (OrtSession.SessionOptions options = NativeLibraries.sessionOptions();
                        OrtSession session =
                                runtime.createSession(new LayerGraph(weights, shape, layer).exact(), options);
                        OnnxTensor input = OnnxTensor.createTensor(runtime, rows, new long[] {ids.length, WIDTH});
                        OrtSession.Result result = session.run(Map.of(LayerGraph.INPUT, input))) {
                    rows = ((OnnxTensor) result.get(LayerGraph.OUTPUT).orElseThrow()).getFloatBuffer();
                    FloatBuffer attention =
                            ((OnnxTensor) result.get(LayerGraph.ATTENTION).orElseThrow()).getFloatBuffer();
                    assertThat(error(rows, slow.states.get(layer + 1))).isLessThan(1e-5);
                    assertThat(error(attention, slow.attention.get(layer))).isLessThan(1e-5);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"roberta, gelu, 62", "bert, gelu_new, 9", "xlm-roberta, relu, 0"})
    void quantisedItStaysCloseToThem(String type, String activation, int subwords) throws IOException {
        TinyCheckpoint tiny = new TinyCheckpoint(type, activation, 2);
        Encoder encoder = Stores.open(home, tiny.write(home.resolve("tiny"), "F32"));
        int[] ids = randomIds(subwords);
        SlowEncoder slow = new SlowEncoder(tiny, marked(ids));
        List<Double> errors = new ArrayList<>();

        encoder.run(ids, (layer, vectors, attention) -> {
            errors.add(error(vectors, slow.states.get(layer + 1)));
            errors.add(error(attention, slow.attention.get(layer)));
        });

        assertThat(errors).hasSize(2 * LAYERS).allMatch(error -> error < 0.03);
    }

    @Test
    void aWindowDoesNotDependOnOthersRunBeforeOrBesideIt() throws IOException {
        Encoder encoder = Stores.open(home, TinyCheckpoint.write(home.resolve("tiny")));
        float[] expected = Stores.output(encoder);

        IntStream.range(0, 62).parallel().forEach(length -> {
            encoder.run(randomIds(length), (layer, vectors, attention) -> {});
            assertThat(Stores.output(encoder)).isEqualTo(expected);
        });
    }

    /** The norm of the difference, over the norm of the truth. */
    private static double error(FloatBuffer actual, double[][] rows) {
        double[] expected = Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
        assertThat(actual.limit()).isEqualTo(expected.length);
        double difference = IntStream.range(0, expected.length)
                .mapToDouble(i -> Math.pow(actual.get(i) - expected[i], 2))
                .sum();
        return Math.sqrt(difference / Arrays.stream(expected).map(v -> v * v).sum());
    }
}
