package org.arpent.analysis.encoder;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.arpent.document.Document;
import org.arpent.document.Word;

/**
 * How a document is cut into windows for an encoder, and what is kept of each.
 *
 * @param size the most subwords in a window, with its two markers; capped at the encoder's positions
 * @param context the least subwords of left context, where the text has them and the next sentence leaves room
 * @param skipped words, as they are written, from and to which no {@link Attention} is kept
 */
public record Windowing(int size, int context, Set<String> skipped) {
    public Windowing {
        if (context < 0 || size <= context) {
            throw new IllegalArgumentException("an encoder's window or context is out of range");
        }
        skipped = Collections.unmodifiableSet(new TreeSet<>(skipped));
    }

    /** One that keeps the attention of every word. */
    public Windowing(int size, int context) {
        this(size, context, Set.of());
    }

    List<Window> plan(Encoder encoder, Document document, AlignedSubwords subwords) {
        return Window.plan(document, subwords, Math.min(size, encoder.positions()), context);
    }

    /** The positions of the skipped words. */
    BitSet skippedIn(Document document) {
        List<Word> words = document.words();
        BitSet positions = new BitSet();
        for (int i = 0; i < words.size(); i++) {
            positions.set(i, skipped.contains(words.get(i).form()));
        }
        return positions;
    }
}
