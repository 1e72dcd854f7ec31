package org.arpent.analysis.encoder;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.arpent.support.progress.Interruption;

/** Encodes one window, and pools the output of each layer from subwords into words. Words count from its first. */
final class WindowEncoder {
    /** Room for a word's entries from one head, to begin with. RoBERTa averages about 32. */
    private static final int USUAL_ENTRIES = 48;

    private final int width;
    private final int heads;
    private final int[] keptLayers;
    private final int rows;
    private final int words;
    private final int contextWords;

    /** Each word's first row, and the row after its last. */
    private final int[] firstRow;

    private final int[] endRow;

    /** The words whose attention is kept, and the first row of each. The left context has the first few. */
    private final int[] kept;

    private final int[] keptRows;
    private final int keptInContext;

    /** The rows after the first of all the kept words that have several, and the word of each, as an index into those. */
    private final int[] laterRows;

    private final int[] laterRowWords;

    private final float[][][] vectors;
    private final int[][] entries;
    private final int[] entryCounts;

    private final float[] row;
    private final float[] weights;
    private final int[] attended;

    private WindowEncoder(Encoder encoder, AlignedSubwords subwords, Window window, BitSet skipped) {
        width = encoder.width();
        heads = encoder.heads();
        keptLayers = EncodedWindow.keptLayers(encoder.layers());
        rows = subwords.length(window.first(), window.end()) + 2;
        words = window.end() - window.first();
        contextWords = window.start() - window.first();
        int shift = 1 - subwords.from()[window.first()];
        firstRow = new int[words];
        endRow = new int[words];

        for (int w = 0; w < words; w++) {
            firstRow[w] = subwords.from()[window.first() + w] + shift;
            // In a document without subwords, the closing marker stands for every word.
            endRow[w] = Math.max(subwords.to()[window.first() + w] + shift, firstRow[w] + 1);
        }
        kept = IntStream.range(0, words)
                .filter(w -> !skipped.get(window.first() + w))
                .toArray();
        keptRows = IntStream.of(kept).map(w -> firstRow[w]).toArray();
        keptInContext = (int) IntStream.of(kept).filter(w -> w < contextWords).count();
        IntStream.Builder later = IntStream.builder();
        IntStream.Builder owners = IntStream.builder();
        for (int k = 0; k < kept.length; k++) {
            for (int r = keptRows[k] + 1; r < endRow[kept[k]]; r++) {
                later.add(r);
                owners.add(k);
            }
        }
        laterRows = later.build().toArray();
        laterRowWords = owners.build().toArray();
        vectors = new float[words - contextWords][keptLayers.length][width];
        entries = new int[words - contextWords][0];
        for (int k = keptInContext; k < kept.length; k++) {
            entries[kept[k] - contextWords] = new int[USUAL_ENTRIES * heads * encoder.layers()];
        }
        entryCounts = new int[words - contextWords];
        row = new float[Math.max(rows, width)];
        weights = new float[words];
        attended = new int[words + 1];
    }

    static EncodedWindow encode(Encoder encoder, AlignedSubwords subwords, Window window, BitSet skipped) {
        WindowEncoder pooled = new WindowEncoder(encoder, subwords, window, skipped);
        int[] ids =
                Arrays.copyOfRange(subwords.ids(), subwords.from()[window.first()], subwords.to()[window.end() - 1]);
        encoder.run(ids, pooled::read);
        for (int w = 0; w < pooled.entries.length; w++) {
            pooled.entries[w] = byDistance(pooled.entries[w], pooled.entryCounts[w], pooled.contextWords + w);
        }
        return new EncodedWindow(window.start(), window.end(), pooled.vectors, pooled.entries);
    }

    private void read(int layer, FloatBuffer output, FloatBuffer attention) {
        Interruption.check();
        int index = Arrays.binarySearch(keptLayers, layer + 1);
        for (int w = contextWords; index >= 0 && w < words; w++) {
            average(output, w, vectors[w - contextWords][index]);
        }
        for (int head = 0; head < heads; head++) {
            // From the last word to the first, so that each word's entries come by ascending channel.
            for (int k = kept.length - 1; k >= 0; k--) {
                attention.get((head * rows + keptRows[k]) * rows, row, 0, rows);
                record(kept[k], 2 * (layer * heads + head), findAttended(k < keptInContext ? keptInContext : 0));
            }
        }
    }

    private void average(FloatBuffer output, int word, float[] mean) {
        float share = 1f / (endRow[word] - firstRow[word]);
        for (int r = firstRow[word]; r < endRow[word]; r++) {
            output.get(r * width, row, 0, width);
            for (int d = 0; d < width; d++) {
                mean[d] += share * row[d];
            }
        }
    }

    /**
     * Sums a row of attention by kept word into {@link #weights}, lists in {@link #attended} those from {@code first} on
     * that have enough, and counts them. It sees tens of millions of weights a window, so its loops do not branch.
     */
    private int findAttended(int first) {
        for (int w = first; w < kept.length; w++) {
            weights[w] = row[keptRows[w]];
        }
        for (int i = 0; i < laterRows.length; i++) {
            weights[laterRowWords[i]] += row[laterRows[i]];
        }
        int tooLittle = Float.floatToRawIntBits(Attention.LEAST_WEIGHT) - 1;
        int count = 0;
        for (int w = first; w < kept.length; w++) {
            attended[count] = w;
            count += (tooLittle - Float.floatToRawIntBits(weights[w])) >>> 31;
        }
        return count;
    }

    private void record(int word, int channel, int count) {
        for (int i = 0; i < count; i++) {
            int other = kept[attended[i]];
            int distance = Math.abs(word - other);
            if (distance > 0 && distance <= Attention.MAX_DISTANCE) {
                int later = Math.max(word, other) - contextWords;
                if (entryCounts[later] == entries[later].length) {
                    entries[later] = Arrays.copyOf(entries[later], 2 * entryCounts[later]);
                }
                int direction = (word - other) >>> 31;
                entries[later][entryCounts[later]++] =
                        Attention.of(distance, channel + direction, Attention.levelOf(weights[attended[i]]));
            }
        }
    }

    /** A stable counting sort of the first {@code count} entries. */
    private static int[] byDistance(int[] entries, int count, int farthest) {
        int[] next = new int[Math.min(farthest, Attention.MAX_DISTANCE) + 2];
        for (int i = 0; i < count; i++) {
            next[Attention.distance(entries[i]) + 1]++;
        }
        for (int distance = 1; distance < next.length; distance++) {
            next[distance] += next[distance - 1];
        }
        int[] sorted = new int[count];
        for (int i = 0; i < count; i++) {
            sorted[next[Attention.distance(entries[i])]++] = entries[i];
        }
        return sorted;
    }
}
