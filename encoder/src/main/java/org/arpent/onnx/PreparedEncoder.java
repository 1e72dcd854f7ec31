package org.arpent.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Subwords;

/** The files that {@link Preparation} wrote, loaded. They stay in memory as long as the process lives. */
final class PreparedEncoder {
    static final String RESERVED = "reserved-ids.txt";

    private final OrtEnvironment runtime = NativeLibraries.load();
    private final Path folder;
    private final Architecture shape;

    /** XLM-R's takes over a second to load, so that happens while the caller loads layers and parses. */
    private final CompletableFuture<SubwordSplitter> splitter;

    private final Embeddings embeddings;
    private final List<OrtSession> sessions = new ArrayList<>();

    /** As many as there have been windows at once. */
    private final Queue<Workspace> idle = new ConcurrentLinkedQueue<>();

    PreparedEncoder(Path folder, RowChecksums checksums, Embeddings.Repair repair) throws IOException {
        this.folder = folder;
        shape = Architecture.read(folder.resolve(Checkpoint.CONFIG), folder.toString());
        Set<Integer> reserved = Files.readAllLines(folder.resolve(RESERVED)).stream()
                .map(Integer::valueOf)
                .collect(Collectors.toSet());
        Path tokeniser = folder.resolve(Checkpoint.TOKENISER);
        String json = Files.readString(tokeniser);
        splitter = CompletableFuture.supplyAsync(() -> new SubwordSplitter(tokeniser, json, reserved), task -> {
            Thread loader = new Thread(task, "arpent-tokeniser");
            loader.setDaemon(true);
            loader.start();
        });
        embeddings = new Embeddings(folder, shape, checksums, repair);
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
            return splitter.join().split(text);
        }

        @Override
        public List<String> vocabulary() {
            return IntStream.range(0, embeddings.subwords())
                    .mapToObj(splitter.join()::spell)
                    .toList();
        }

        @Override
        public void runMixed(int[][] ids, LayerReader reader) {
            int rows = ids.length + 2;
            if (rows > positions()) {
                throw new IllegalArgumentException(rows + " subwords in a window of " + positions());
            }
            Workspace workspace = Objects.requireNonNullElseGet(idle.poll(), Workspace::new);
            try {
                embeddings.embed(splitter.join().marked(ids), workspace.input(rows, width()));
                for (int layer = 0; layer < layers.size(); layer++) {
                    workspace.run(layers.get(layer), layer, reader);
                }
            } catch (IOException | OrtException e) {
                throw new EncoderException(
                        id.name(), "the encoder failed (" + e + "); unless memory is short, delete " + folder);
            } finally {
                idle.add(workspace);
            }
        }
    }
}
