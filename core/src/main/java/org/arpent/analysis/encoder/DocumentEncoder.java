package org.arpent.analysis.encoder;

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

    /**
     * Nothing is computed until the windows are visited.
     *
     * @param window the most subwords in a window, with its two markers; capped at the encoder's positions
     * @param context the least subwords of left context, where the text has them and the next sentence leaves room
     */
    public static EncodedText of(Encoder encoder, Document document, int window, int context) {
        return inOrder -> {
            AlignedSubwords subwords = AlignedSubwords.of(encoder, document);
            int size = Math.min(window, encoder.positions());
            encode(encoder, subwords, Window.plan(document, subwords, size, context), inOrder);
        };
    }

    static void encode(
            Encoder encoder, AlignedSubwords subwords, List<Window> windows, Consumer<EncodedWindow> inOrder) {
        Helpers.inOrder(windows, window -> WindowEncoder.encode(encoder, subwords, window), inOrder);
    }
}
