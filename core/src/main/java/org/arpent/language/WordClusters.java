package org.arpent.language;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.TreeMap;
import org.arpent.learn.FeatureTable;
import org.arpent.learn.Hash;
import org.arpent.support.binary.ByteReader;

/**
 * Which words are alike in meaning, as an encoder sees them: Toyota is like Siemens, and "blast" like "explosion". Names
 * and common words are listed apart, so that Apple is no fruit. Immutable.
 */
public final class WordClusters {
    public static final WordClusters EMPTY = of(List.of());

    private static final int BYTES_PER_WORD = Integer.BYTES + 2 * Character.BYTES + Long.BYTES;

    private final int[] keys;
    private final FeatureTable places;
    private final char[] broad;
    private final char[] fine;
    private final long[] signatures;

    /**
     * What is known of one word.
     *
     * @param broad its cluster among about a hundred
     * @param fine its cluster among about a thousand
     * @param signature the signs of its vector's 64 principal components. Similar words differ in few of them
     */
    public record Entry(String word, boolean name, int broad, int fine, long signature) {}

    private WordClusters(int[] keys) {
        int size = keys.length;
        this.keys = keys;
        places = FeatureTable.ofPlaces(keys);
        broad = new char[size];
        fine = new char[size];
        signatures = new long[size];
    }

    /** Of two entries whose words have one {@link Lexicon#key}, the first stays. */
    public static WordClusters of(List<Entry> entries) {
        TreeMap<Integer, Entry> sorted = new TreeMap<>();
        entries.forEach(entry -> sorted.putIfAbsent(key(Hash.of(Lexicon.key(entry.word)), entry.name), entry));
        WordClusters clusters = new WordClusters(
                sorted.keySet().stream().mapToInt(Integer::intValue).toArray());
        int row = 0;
        for (Entry each : sorted.values()) {
            clusters.broad[row] = (char) each.broad;
            clusters.fine[row] = (char) each.fine;
            clusters.signatures[row++] = each.signature;
        }
        return clusters;
    }

    private static int key(int word, boolean name) {
        return name ? ~word : word;
    }

    public boolean isEmpty() {
        return keys.length == 0;
    }

    /** The row of the word with this {@link Hash}, or a negative number. */
    public int find(int word, boolean name) {
        return places.get(key(word, name)) - 1;
    }

    public int broad(int row) {
        return broad[row];
    }

    public int fine(int row) {
        return fine[row];
    }

    public long signature(int row) {
        return signatures[row];
    }

    /** Big-endian, one column after another: the keys, the broad clusters, the fine ones and the signatures. */
    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(BYTES_PER_WORD * keys.length);
        out.asIntBuffer().put(keys);
        out.position(Integer.BYTES * keys.length).asCharBuffer().put(broad).put(fine);
        out.position(out.capacity() - Long.BYTES * keys.length).asLongBuffer().put(signatures);
        return out.array();
    }

    /** The inverse of {@link #toBytes}; throws {@link IllegalArgumentException} on anything else. */
    public static WordClusters read(byte[] bytes) {
        ByteReader.require(bytes.length % BYTES_PER_WORD == 0, "the table of word clusters has the wrong size");
        int size = bytes.length / BYTES_PER_WORD;
        int[] keys = new int[size];
        ByteBuffer in = ByteBuffer.wrap(bytes);
        in.asIntBuffer().get(keys);
        WordClusters clusters = new WordClusters(keys);
        in.position(Integer.BYTES * size).asCharBuffer().get(clusters.broad).get(clusters.fine);
        in.position(bytes.length - Long.BYTES * size).asLongBuffer().get(clusters.signatures);
        return clusters;
    }
}
