package org.arpent.analysis.encoder;

import java.util.stream.IntStream;

/**
 * What an encoder says of a run of words, {@code [start, end)} in the document's words. These runs tile the document,
 * and begin and end with sentences, unless one sentence overflows a window. The encoder also read some words before
 * them, the left context.
 *
 * @param vectors {@code vectors[word - start][k]} is the mean of the word's subwords after the {@code k}-th of the
 *     {@link #keptLayers}
 * @param attention {@code attention[word - start]} holds the {@link Attention} entries between the word and earlier
 *     words of the window, left context included, by ascending distance and then channel
 */
public record EncodedWindow(int start, int end, float[][][] vectors, int[][] attention) {
    private static final int FIRST_KEPT = 4;

    /** The layers whose vectors are kept, counted from 1: every even one from the fourth on, and the last. */
    public static int[] keptLayers(int layers) {
        return IntStream.rangeClosed(1, layers)
                .filter(layer -> layer == layers || (layer >= FIRST_KEPT && layer % 2 == 0))
                .toArray();
    }
}
