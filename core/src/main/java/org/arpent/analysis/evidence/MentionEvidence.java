package org.arpent.analysis.evidence;

import java.util.Arrays;
import java.util.BitSet;
import org.arpent.analysis.encoder.EncodedWindow;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;

/**
 * What the encoder says of one mention. It is all that is kept of a window once its mentions are found.
 *
 * @param head the position of the head word
 * @param values the head's {@link WordVector#values}, then the mean of the mention's words
 * @param signs the head's {@link WordVector#signs}, then those of that mean
 * @param attention between this head and the heads of earlier mentions
 */
public record MentionEvidence(int head, byte[] values, long[][] signs, HeadAttention attention) {
    private static final int REACH = 10;
    // Brings an agreement of signs to about the size of a standardised vector's dimensions.
    private static final float AGREEMENT_SCALE = 5f;

    /**
     * Sums up a mention in the window that holds its head.
     *
     * @param words the window's own words
     * @param heads the heads of all mentions so far, this window's included
     */
    public static MentionEvidence of(
            Parse parse, Span span, int head, EncodedWindow window, WordVector[] words, BitSet heads) {
        WordVector own = words[head - window.start()];
        int width = window.vectors()[0][0].length;
        int from = Math.max(window.start(), Math.max(span.start(), head - REACH));
        int to = Math.min(window.end(), Math.min(span.end(), head + REACH + 1));
        float[] mean = new float[width];
        for (int word = from; word < to; word++) {
            byte[] values = words[word - window.start()].values();
            for (int group = 0; group < values.length; group += width) {
                for (int k = 0; k < width; k++) {
                    mean[k] += values[group + k];
                }
            }
        }
        byte[] values = Arrays.copyOf(own.values(), own.values().length + width);
        int terms = (to - from) * own.values().length / width;
        for (int k = 0; k < width; k++) {
            values[own.values().length + k] = (byte) Math.round(mean[k] / terms);
        }
        long[][] signs = Arrays.copyOf(own.signs(), own.signs().length + 1);
        signs[own.signs().length] = WordVector.signsOf(mean);
        return new MentionEvidence(head, values, signs, HeadAttention.of(parse, head, to, window, heads));
    }

    /** This evidence for the same name at a place where the detector missed it, and so kept no attention. */
    public MentionEvidence at(int otherHead) {
        return otherHead == head
                ? this
                : new MentionEvidence(
                        otherHead, values, signs, new HeadAttention(new short[0], new int[1], new char[0]));
    }

    /** The length of an {@link #input} under an encoder. */
    public static int inputSize(Encoder encoder) {
        return (WordScaling.groups(EncodedWindow.keptLayers(encoder.layers()).length) + 1) * encoder.width();
    }

    /** The values as a network's input. */
    public float[] input() {
        return WordVector.expand(values, 0);
    }

    /** How alike the two mentions' heads are in the last layer, plus how alike their words are: from -2 to 2. */
    public float similarity(MentionEvidence other) {
        return agreement(other, signs.length - 2) + agreement(other, signs.length - 1);
    }

    /** The share of the signs that agree, less the share that differ. */
    private float agreement(MentionEvidence other, int layer) {
        int different = 0;
        for (int k = 0; k < signs[layer].length; k++) {
            different += Long.bitCount(signs[layer][k] ^ other.signs[layer][k]);
        }
        return 1 - 2f * different / (Long.SIZE * signs[layer].length);
    }

    /** The length of a {@link #comparison} under an encoder. */
    public static int comparisonSize(Encoder encoder) {
        return EncodedWindow.keptLayers(encoder.layers()).length + 2 + 2 * encoder.layers() * encoder.heads();
    }

    /**
     * Compares this mention with a candidate antecedent: how alike they are in each layer, then whether no attention
     * joins them, then the attention of each head in both directions.
     */
    public float[] comparison(MentionEvidence left, int size) {
        float[] comparison = new float[size];
        for (int layer = 0; layer < signs.length; layer++) {
            comparison[layer] = AGREEMENT_SCALE * agreement(left, layer);
        }
        // A mention can have its head after that of a mention inside it, and then the directions are swapped.
        boolean swapped = left.head > head;
        boolean attends = (swapped ? left : this)
                .attention.write(Math.abs(head - left.head), swapped, comparison, signs.length + 1);
        comparison[signs.length] = attends ? 0 : 1;
        return comparison;
    }
}
