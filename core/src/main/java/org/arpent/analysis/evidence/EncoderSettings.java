package org.arpent.analysis.evidence;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arpent.analysis.encoder.DocumentEncoder;
import org.arpent.analysis.encoder.EncodedText;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.analysis.encoder.GenderBlindEncoder;
import org.arpent.analysis.encoder.Windowing;
import org.arpent.document.Document;
import org.arpent.support.progress.Progress;

/**
 * Which encoder a model reads, and how.
 *
 * @param layers how many of its layers are run
 * @param windowing how it cuts a text
 * @param counterparts the pronouns whose gender it is not shown, as {@link GenderBlindEncoder} takes them
 */
public record EncoderSettings(EncoderId id, int layers, Windowing windowing, Map<String, List<String>> counterparts) {
    public EncoderSettings {
        counterparts = Collections.unmodifiableMap(new TreeMap<>(counterparts));
        if (layers < 1) {
            throw new IllegalArgumentException("an encoder runs at least one layer");
        }
    }

    /** Loads the encoder, and first downloads and prepares it if that has not been done. */
    public Encoder open(Progress progress) {
        return GenderBlindEncoder.of(Encoders.open(id, layers, progress), counterparts);
    }

    /** The document's encoding, which is computed when it is read. */
    public EncodedText encode(Document document) {
        return windows ->
                DocumentEncoder.of(open(Progress.NONE), document, windowing).forEach(windows);
    }
}
