package org.arpent.analysis.encoder;

import java.util.ServiceLoader;
import org.arpent.document.Advice;
import org.arpent.support.progress.Progress;

/**
 * Opens encoders through the encoder module. Weights are downloaded and prepared on first use, and loaded once in a
 * process. Every failure is an {@link EncoderException}.
 */
public final class Encoders {
    private Encoders() {}

    /**
     * The encoder in a folder or else, by its name on the hub, at its current revision. This is for training.
     *
     * @param layers how many to run, or all if the encoder has fewer
     */
    public static Encoder open(String nameOrFolder, int layers, Progress progress) {
        return provider(nameOrFolder).open(nameOrFolder, layers, progress);
    }

    /** Exactly the weights that a model was trained on. */
    public static Encoder open(EncoderId id, int layers, Progress progress) {
        return provider(id.name()).open(id, layers, progress);
    }

    private static EncoderProvider provider(String name) {
        return ServiceLoader.load(EncoderProvider.class, Encoders.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new EncoderException(
                        name,
                        "running an encoder needs Arpent's encoder module, which is not installed; "
                                + Advice.INSTALL_ENCODER.words()));
    }
}
