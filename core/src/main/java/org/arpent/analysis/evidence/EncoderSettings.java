package org.arpent.analysis.evidence;

import org.arpent.analysis.encoder.DocumentEncoder;
import org.arpent.analysis.encoder.EncodedText;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.document.Document;
import org.arpent.support.progress.Progress;

/**
 * Which encoder a model reads, and how.
 *
 * @param layers how many of its layers are run
 * @param window the most subwords that it reads at once
 * @param context how many of them, at least, repeat the end of the window before
 */
public record EncoderSettings(EncoderId id, int layers, int window, int context) {
    public EncoderSettings {
        if (layers < 1 || context < 0 || window <= context) {
            throw new IllegalArgumentException("an encoder's layers, window or context are out of range");
        }
    }

    /** Loads the encoder, and first downloads and prepares it if that has not been done. */
    public Encoder open(Progress progress) {
        return Encoders.open(id, layers, progress);
    }

    /** The document's encoding, which is computed when it is read. */
    public EncodedText encode(Document document) {
        return windows -> DocumentEncoder.of(open(Progress.NONE), document, window, context)
                .forEach(windows);
    }
}
