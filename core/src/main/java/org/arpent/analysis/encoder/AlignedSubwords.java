package org.arpent.analysis.encoder;

import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.support.progress.Interruption;

/**
 * A document's subwords, and which of them make each word: word {@code w} has those from {@code from[w]} up to {@code
 * to[w]}. Neither bound ever decreases from one word to the next.
 *
 * <p>A subword belongs to every word that it overlaps. A word that overlaps none, such as an empty node, borrows those
 * of the next word, or else of the previous one, looking first in its own sentence. So a word has no subword only if
 * the document has none.
 */
record AlignedSubwords(int[] ids, int[] from, int[] to) {
    /** A word's subwords after these are dropped. */
    static final int MOST_IN_A_WORD = 16;

    static AlignedSubwords of(Encoder encoder, Document document) {
        int[] from = new int[document.words().size()];
        int[] to = new int[from.length];
        IntStream.Builder ids = IntStream.builder();
        int words = 0;
        int subwords = 0;
        for (Sentence sentence : document.sentences()) {
            Interruption.check();
            SentenceText text = SentenceText.of(document.text(), sentence.words());
            AlignedSubwords aligned = align(text, encoder.split(text.text()));
            for (int w = 0; w < aligned.from.length; w++, words++) {
                from[words] = subwords + aligned.from[w];
                to[words] = subwords + aligned.to[w];
            }
            IntStream.of(aligned.ids).forEach(ids);
            subwords += aligned.ids.length;
        }
        lend(from, to);
        return new AlignedSubwords(ids.build().toArray(), from, to);
    }

    private static AlignedSubwords align(SentenceText text, Subwords subwords) {
        int count = subwords.ids().length;
        int[] from = new int[text.starts().length];
        int[] to = new int[from.length];
        boolean[] dropped = new boolean[count];
        int first = 0;
        for (int w = 0; w < from.length; w++) {
            if (text.starts()[w] < text.ends()[w]) {
                while (first < count && subwords.ends()[first] <= text.starts()[w]) {
                    first++;
                }
                int end = first;
                for (; end < count && subwords.starts()[end] < text.ends()[w]; end++) {
                    dropped[end] |= end - first >= MOST_IN_A_WORD;
                }
                from[w] = first;
                to[w] = end;
            }
        }
        int[] keptBefore = new int[count + 1];
        for (int i = 0; i < count; i++) {
            keptBefore[i + 1] = keptBefore[i] + (dropped[i] ? 0 : 1);
        }
        for (int w = 0; w < from.length; w++) {
            from[w] = keptBefore[from[w]];
            to[w] = keptBefore[to[w]];
        }
        lend(from, to);
        int[] ids = IntStream.range(0, count)
                .filter(i -> !dropped[i])
                .map(i -> subwords.ids()[i])
                .toArray();
        return new AlignedSubwords(ids, from, to);
    }

    /** Gives each word without subwords those of the next word that has some, or else of the previous one. */
    private static void lend(int[] from, int[] to) {
        for (int w = from.length - 2; w >= 0; w--) {
            if (from[w] == to[w]) {
                from[w] = from[w + 1];
                to[w] = to[w + 1];
            }
        }
        for (int w = 1; w < from.length; w++) {
            if (from[w] == to[w]) {
                from[w] = from[w - 1];
                to[w] = to[w - 1];
            }
        }
    }

    /** How many subwords the encoder reads for the words {@code [start, end)}, of which there is at least one. */
    int length(int start, int end) {
        return to[end - 1] - from[start];
    }
}
