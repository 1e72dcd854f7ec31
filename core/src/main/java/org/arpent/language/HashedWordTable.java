package org.arpent.language;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.arpent.learn.FeatureTable;
import org.arpent.learn.Hash;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/** Maps words to a few small numbers each. It keeps only the words' hashes, so it is compact and loads at once. */
public final class HashedWordTable {
    private static final int[] NOTHING = {};
    public static final HashedWordTable EMPTY = of(Map.of());

    private final int[] keys;
    private final FeatureTable places;
    private final int[] offsets;
    private final int[] values;

    private HashedWordTable(int[] keys, int[] offsets, int[] values) {
        this.keys = keys;
        this.places = FeatureTable.ofPlaces(keys);
        this.offsets = offsets;
        this.values = values;
    }

    /** Values must not be negative. Of two words with one hash, the later in alphabetical order stays. */
    public static HashedWordTable of(Map<String, int[]> entries) {
        TreeMap<Integer, int[]> hashed = new TreeMap<>();
        new TreeMap<>(entries).forEach((word, value) -> hashed.put(Hash.of(word), value));
        int[] offsets = new int[hashed.size() + 1];
        int i = 0;
        for (int[] value : hashed.values()) {
            offsets[i + 1] = offsets[i] + value.length;
            i++;
        }
        return new HashedWordTable(
                hashed.keySet().stream().mapToInt(Integer::intValue).toArray(),
                offsets,
                hashed.values().stream().flatMapToInt(Arrays::stream).toArray());
    }

    /** The numbers of the word with this {@link Hash}; none if it is not listed. */
    public int[] get(int word) {
        int at = places.get(word) - 1;
        return at < 0 ? NOTHING : Arrays.copyOfRange(values, offsets[at], offsets[at + 1]);
    }

    /** The word's first number, or -1. */
    public int first(int word) {
        int at = places.get(word) - 1;
        return at < 0 || offsets[at] == offsets[at + 1] ? -1 : values[offsets[at]];
    }

    /** The size, each key less the one before, the length of each value, then all the values. */
    byte[] toBytes() {
        ByteWriter out = new ByteWriter();
        out.number(keys.length);
        for (int i = 0; i < keys.length; i++) {
            out.number(keys[i] - (i == 0 ? 0 : keys[i - 1]));
        }
        for (int i = 0; i < keys.length; i++) {
            out.number(offsets[i + 1] - offsets[i]);
        }
        Arrays.stream(values).forEach(out::number);
        return out.toBytes();
    }

    static HashedWordTable read(byte[] bytes) {
        ByteReader in = new ByteReader(bytes);
        int[] keys = in.numbers(in.count());
        int[] lengths = in.numbers(keys.length);
        int[] offsets = new int[keys.length + 1];
        for (int i = 0; i < keys.length; i++) {
            keys[i] += i == 0 ? 0 : keys[i - 1];
            offsets[i + 1] = offsets[i] + lengths[i];
            if (offsets[i + 1] < offsets[i]) {
                throw new IllegalArgumentException("a lexicon table has a negative length");
            }
        }
        return new HashedWordTable(keys, offsets, in.numbers(offsets[keys.length]));
    }
}
