package org.arpent.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.support.io.Resources;
import org.arpent.support.progress.Interruption;
import org.arpent.support.progress.Progress;

/**
 * Turns a checkpoint into the files of a {@link PreparedEncoder}. A short fixed text goes through each layer in floating
 * point first, to show which dimensions are huge.
 */
final class Preparation {
    /** Changes whenever the same checkpoint would be prepared otherwise, the calibration text included. */
    static final int VERSION = 1;

    private Preparation() {}

    /** Fills an empty folder. */
    static void prepare(Checkpoint checkpoint, Path folder, Progress progress) throws IOException, OrtException {
        Architecture shape = Architecture.read(checkpoint.config(), checkpoint.name());
        String stage = "preparing " + checkpoint.shortName();
        progress.report(stage, 0, shape.layers());
        Set<Integer> reserved = SubwordSplitter.reservedIds(checkpoint.tokeniser());
        try (Safetensors weights = new Safetensors(checkpoint.weights());
                SubwordSplitter splitter = new SubwordSplitter(checkpoint.tokeniser(), reserved)) {
            DiskSpace.require(folder, size(shape, weights.rows(Embeddings.VOCABULARY)), "ARPENT_CACHE");
            RowChecksums checksums = Embeddings.write(weights, shape, folder);
            int[] sample = splitter.split(calibrationText()).ids();
            int[][] ids = splitter.marked(
                    Encoder.unmixed(Arrays.copyOf(sample, Math.min(sample.length, shape.positions() - 2))));
            FloatBuffer rows = FloatBuffer.allocate(ids.length * shape.width());
            try (Embeddings embeddings =
                    new Embeddings(folder, shape, checksums, () -> Embeddings.write(weights, shape, folder))) {
                embeddings.embed(ids, rows);
            }
            for (int layer = 0; layer < shape.layers(); layer++) {
                Interruption.check();
                Path file = folder.resolve(PreparedEncoder.layerFile(layer));
                rows = quantise(new LayerGraph(weights, shape, layer), rows, shape.width(), file);
                progress.report(stage, layer + 1, shape.layers());
            }
        }
        Files.write(folder.resolve(Checkpoint.CONFIG), Files.readAllBytes(checkpoint.config()));
        Files.write(folder.resolve(Checkpoint.TOKENISER), Files.readAllBytes(checkpoint.tokeniser()));
        Files.write(
                folder.resolve(PreparedEncoder.RESERVED),
                reserved.stream().sorted().map(String::valueOf).toList());
        PreparedFiles.seal(folder);
    }

    /** Roughly: a byte for each weight of a layer, and four for each of the vocabulary. */
    private static long size(Architecture shape, long vocabulary) {
        return shape.width() * (4 * vocabulary + shape.layers() * (4L * shape.width() + 2L * shape.innerWidth()));
    }

    /** Writes a layer, calibrated on this input, and returns the exact output. */
    private static FloatBuffer quantise(LayerGraph layer, FloatBuffer input, int width, Path file)
            throws IOException, OrtException {
        OrtEnvironment runtime = NativeLibraries.load();
        try (OrtSession.SessionOptions options = NativeLibraries.sessionOptions();
                OrtSession session = runtime.createSession(layer.exact(), options);
                OnnxTensor rows = OnnxTensor.createTensor(runtime, input, new long[] {input.limit() / width, width});
                OrtSession.Result result = session.run(Map.of(LayerGraph.INPUT, rows))) {
            Files.write(file, layer.quantised(peaks(input, width), peaks(output(result, LayerGraph.MIDDLE), width)));
            return output(result, LayerGraph.OUTPUT);
        }
    }

    private static FloatBuffer output(OrtSession.Result result, String name) {
        return ((OnnxTensor) result.get(name).orElseThrow()).getFloatBuffer();
    }

    private static float[] peaks(FloatBuffer rows, int width) {
        float[] peaks = new float[width];
        for (int i = 0; i < rows.limit(); i++) {
            peaks[i % width] = Math.max(peaks[i % width], Math.abs(rows.get(i)));
        }
        return peaks;
    }

    private static String calibrationText() {
        return Resources.text(Preparation.class, "calibration.txt").strip().replaceAll("\\s+", " ");
    }
}
