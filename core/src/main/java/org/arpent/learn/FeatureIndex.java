package org.arpent.learn;

import java.util.Arrays;

/** Numbers hashed features from 0, in order of arrival. Safe to share between threads once nothing is added. */
public final class FeatureIndex {
    public static final int ABSENT = -1;

    // Open addressing. A slot holds the feature in its high half and its number plus one in its low half.
    private long[] slots;
    private int size;

    public FeatureIndex() {
        this(8);
    }

    public FeatureIndex(int expectedSize) {
        slots = new long[Integer.highestOneBit(Math.max(4, expectedSize)) * 4];
    }

    public int size() {
        return size;
    }

    /** The feature's number, or {@link #ABSENT}. */
    public int find(int feature) {
        return (int) slots[slot(feature)] - 1;
    }

    /** The feature's number, which is the next one if it had none. */
    public int add(int feature) {
        int slot = slot(feature);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        slots[slot] = ((long) feature << 32) | ++size;
        if (2 * size > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            Arrays.stream(old).filter(entry -> entry != 0).forEach(entry -> slots[slot((int) (entry >> 32))] = entry);
        }
        return size - 1;
    }

    /** The features, by number. */
    public int[] features() {
        int[] features = new int[size];
        for (long entry : slots) {
            if (entry != 0) {
                features[(int) entry - 1] = (int) (entry >> 32);
            }
        }
        return features;
    }

    private int home(int feature) {
        return (feature * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int slot(int feature) {
        int mask = slots.length - 1;
        int slot = home(feature);
        while (slots[slot] != 0 && (int) (slots[slot] >> 32) != feature) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
