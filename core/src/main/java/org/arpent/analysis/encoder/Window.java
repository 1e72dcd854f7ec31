package org.arpent.analysis.encoder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.arpent.document.Document;
import org.arpent.document.Sentence;

/** The words that an encoder reads at once: its own, {@code [start, end)}, after a left context from {@code first}. */
record Window(int first, int start, int end) {
    private static final int MARKERS = 2;

    /**
     * Cuts a document into as few windows as it can, each of whole sentences. The context gives way to a sentence that
     * would otherwise be cut.
     *
     * @param size the most subwords in a window, with its markers
     * @param context the least subwords of left context, up to half a window
     */
    static List<Window> plan(Document document, AlignedSubwords subwords, int size, int context) {
        int room = size - MARKERS;
        if (room < AlignedSubwords.MOST_IN_A_WORD || context < 0) {
            throw new IllegalArgumentException("a window of " + size + " subwords with a context of " + context);
        }
        BitSet bounds = new BitSet();
        bounds.set(0);
        int words = 0;
        for (Sentence sentence : document.sentences()) {
            words += sentence.words().size();
            bounds.set(words);
        }
        List<Window> windows = new ArrayList<>();
        for (int start = 0; start < words; ) {
            int sentenceEnd = bounds.nextSetBit(start + 1);
            int end = subwords.length(start, sentenceEnd) <= room ? sentenceEnd : start + 1;
            int first = contextStart(subwords, bounds, start, Math.min(context, room / 2));
            while (subwords.length(first, end) > room) {
                first++;
            }
            while (end < words && subwords.length(first, end + 1) <= room) {
                end++;
            }
            end = end >= sentenceEnd ? bounds.previousSetBit(end) : end;
            windows.add(new Window(first, start, end));
            start = end;
        }
        return List.copyOf(windows);
    }

    /** The context goes back to the start of a sentence, unless that makes it half as long again. */
    private static int contextStart(AlignedSubwords subwords, BitSet bounds, int start, int context) {
        int[] from = subwords.from();
        int first = start;
        while (first > 0 && from[start] - from[first] < context) {
            first--;
        }
        int sentenceStart = bounds.previousSetBit(first);
        return from[start] - from[sentenceStart] <= context + context / 2 ? sentenceStart : first;
    }
}
