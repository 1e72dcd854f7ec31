package org.arpent.analysis.encoder;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.document.Document;
import org.arpent.support.parallel.Helpers;

/**
 * Encodes a document of any length, from its text and the bounds of its words and sentences alone. Windows are encoded
 * side by side by the caller and its {@link Helpers}, each by one thread, so the result does not depend on their number. Only
 * a few windows are held at a time.
 */
public final class DocumentEncoder {
    private DocumentEncoder() {}

    /** Nothing is computed until the windows are visited. */
    public static EncodedText of(Encoder encoder, Document document, Windowing windowing) {
        return inOrder -> {
            AlignedSubwords subwords = AlignedSubwords.of(encoder, document);
            encode(
                    encoder,
                    subwords,
                    windowing.plan(encoder, document, subwords),
                    windowing.skippedIn(document),
                    inOrder);
        };
    }

    static void encode(
            Encoder encoder,
            AlignedSubwords subwords,
            List<Window> windows,
            BitSet skipped,
            Consumer<EncodedWindow> inOrder) {
        Helpers.inOrder(windows, window -> WindowEncoder.encode(encoder, subwords, window, skipped), inOrder);
    }
}
