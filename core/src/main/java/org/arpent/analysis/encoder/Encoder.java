package org.arpent.analysis.encoder;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** The first layers of a pretrained transformer, with its tokeniser. It may be used by several threads at once. */
public interface Encoder {
    EncoderId id();

    /** How many layers it runs. */
    int layers();

    /** The dimensions of a vector. */
    int width();

    /** The attention heads in each layer. */
    int heads();

    /** The most subwords in a window, counting the two markers that open and close it. */
    int positions();

    /** Changes whenever the same weights would give other vectors, such as by another way of quantising them. */
    int preparation();

    /** Cuts a text of any length into subwords, none of which is a marker, whatever the text says. */
    Subwords split(String text);

    /** How each subword is spelled, by its id. A marker is the empty string. */
    List<String> vocabulary();

    /**
     * Encodes one window on the calling thread, and shows each layer in turn to the reader.
     *
     * @param ids at most {@code positions() - 2} subwords. The markers are added here, so subword {@code i} is at row
     *     {@code i + 1} of {@code ids.length + 2} rows
     */
    default void run(int[] ids, LayerReader reader) {
        runMixed(unmixed(ids), reader);
    }

    /** The same, where the input at each place is the mean of one or more subwords. */
    void runMixed(int[][] rows, LayerReader reader);

    /** A row for each subword alone. */
    static int[][] unmixed(int[] ids) {
        return IntStream.of(ids).mapToObj(id -> new int[] {id}).toArray(int[][]::new);
    }

    /** Takes what it needs of a layer's output. The buffers are reused as soon as it returns. */
    @FunctionalInterface
    interface LayerReader {
        /**
         * Reads one layer.
         *
         * @param layer counted from 0
         * @param vectors indexed by row, then dimension
         * @param attention indexed by head, then the row that attends, then the row that it attends to
         */
        void read(int layer, FloatBuffer vectors, FloatBuffer attention);
    }
}
