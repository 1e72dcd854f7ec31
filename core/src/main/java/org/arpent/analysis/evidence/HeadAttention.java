package org.arpent.analysis.evidence;

import java.util.Arrays;
import java.util.BitSet;
import org.arpent.analysis.encoder.Attention;
import org.arpent.analysis.encoder.EncodedWindow;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.Features;

/**
 * The attention between one mention's head and the heads of earlier mentions. It is the largest thing kept of a long
 * text, so an entry takes only two bytes: ten bits for its {@link Attention#channel} and six for its level.
 *
 * @param distances how many words back each earlier head is, in rising order
 * @param starts where the entries of each begin, and then their end
 */
public record HeadAttention(short[] distances, int[] starts, char[] entries) {
    /** The most channels that an entry can tell apart. */
    public static final int CHANNELS = 1 << 10;

    private static final int LEVELS = 1 << 6;
    private static final int LONGEST_NAME = 10;

    /**
     * Gathers a head's entries. The later words of a name count as its head, and each channel keeps its strongest entry.
     *
     * @param end the position after the last word of the mention that may be read
     * @param heads the heads of all mentions so far, this window's included
     */
    static HeadAttention of(Parse parse, int head, int end, EncodedWindow window, BitSet heads) {
        Features found = new Features();
        for (int word = head; word < end; word++) {
            if (word == head || startOfName(parse, word) == head) {
                for (int entry : window.attention()[word - window.start()]) {
                    int other = word - Attention.distance(entry);
                    other = heads.get(other) ? other : startOfName(parse, other);
                    if (other < head && heads.get(other)) {
                        found.add(Attention.of(head - other, Attention.channel(entry), Attention.level(entry)));
                    }
                }
            }
        }
        int[] sorted = found.toArray();
        Arrays.sort(sorted);
        return pack(sorted);
    }

    private static int startOfName(Parse parse, int word) {
        int governor = parse.tree().head(word);
        return parse.relation(word) == Relation.FLAT && governor >= 0 && word - governor <= LONGEST_NAME
                ? governor
                : word;
    }

    private static HeadAttention pack(int[] sorted) {
        short[] distances = new short[sorted.length];
        int[] starts = new int[sorted.length + 1];
        char[] entries = new char[sorted.length];
        int others = 0;
        int size = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (i == 0 || Attention.distance(sorted[i]) != Attention.distance(sorted[i - 1])) {
                distances[others++] = (short) Attention.distance(sorted[i]);
            } else if (Attention.channel(sorted[i]) == Attention.channel(sorted[i - 1])) {
                size--;
            }
            entries[size++] =
                    (char) (Attention.channel(sorted[i]) * LEVELS + Attention.level(sorted[i]) * LEVELS / 256);
            starts[others] = size;
        }
        return new HeadAttention(
                Arrays.copyOf(distances, others), Arrays.copyOf(starts, others + 1), Arrays.copyOf(entries, size));
    }

    /**
     * Writes each channel's attention to the head so many words back, from 0.4 for the weakest to 3.4 for the strongest.
     *
     * @param swapped whether to exchange the two directions
     * @return false if there is none
     */
    boolean write(int distance, boolean swapped, float[] out, int offset) {
        int other = distance > Short.MAX_VALUE ? -1 : Arrays.binarySearch(distances, (short) distance);
        if (other < 0) {
            return false;
        }
        for (int at = starts[other]; at < starts[other + 1]; at++) {
            out[offset + ((entries[at] / LEVELS) ^ (swapped ? 1 : 0))] = 0.4f + 3f * (entries[at] % LEVELS) / LEVELS;
        }
        return true;
    }
}
