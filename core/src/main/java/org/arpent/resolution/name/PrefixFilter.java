package org.arpent.resolution.name;

import java.util.BitSet;
import java.util.Collection;

/**
 * Tells at once that no string of a set begins as a text does, which holds at nearly every word. It is a Bloom filter with
 * one hash function: it may wrongly say yes, about one time in eight, but never no. Immutable.
 */
final class PrefixFilter {
    /** The hash of the empty string. */
    static final int START = 1;

    private static final int BITS_PER_ENTRY = 8;

    /** Follows a whole string, and is in none. */
    private static final char END = ' ';

    private final int shift;
    private final BitSet bits;

    PrefixFilter(Collection<String> strings) {
        long entries = strings.stream().mapToLong(string -> string.length() + 1).sum();
        int size = (int) Math.min(1 << 29, Math.max(Long.SIZE, entries * BITS_PER_ENTRY));
        shift = Integer.numberOfLeadingZeros(size - 1);
        bits = new BitSet(size);
        for (String string : strings) {
            int hash = START;
            for (int i = 0; i < string.length(); i++) {
                hash = extend(hash, string.charAt(i));
                bits.set(hash >>> shift);
            }
            bits.set(extend(hash, END) >>> shift);
        }
    }

    /** The hash of a string with one more character. */
    static int extend(int hash, char next) {
        return (Integer.rotateLeft(hash, 5) ^ next) * 0x9E3779B1;
    }

    boolean mayBegin(int hash) {
        return bits.get(hash >>> shift);
    }

    boolean mayHold(int hash) {
        return mayBegin(extend(hash, END));
    }
}
