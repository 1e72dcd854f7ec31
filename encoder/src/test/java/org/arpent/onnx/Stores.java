package org.arpent.onnx;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.support.progress.Progress;

/** Stores whose files are all under a test's own folder. Each new one stands for a new process. */
final class Stores {
    private Stores() {}

    /** It stays offline unless the variables give it an endpoint. */
    static EncoderStore in(Path home, Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(variables);
        environment.putIfAbsent("HF_HOME", home.resolve("huggingface").toString());
        environment.putIfAbsent("HF_HUB_OFFLINE", variables.containsKey("HF_ENDPOINT") ? "0" : "1");
        return new EncoderStore(new HubSettings(environment, home.resolve("cache"), Duration.ofMillis(1)));
    }

    static Encoder open(EncoderStore store, String nameOrFolder, Progress progress) {
        return store.open(store.identify(nameOrFolder, progress), 12, progress);
    }

    static Encoder open(Path home, Path checkpoint) {
        return open(in(home, Map.of()), checkpoint.toString(), Progress.NONE);
    }

    /** The last layer's output for a short text. */
    static float[] output(Encoder encoder) {
        int[] ids = encoder.split("Lea saw it.").ids();
        float[] output = new float[(ids.length + 2) * encoder.width()];
        encoder.run(ids, (layer, vectors, attention) -> vectors.get(0, output));
        return output;
    }
}
