package org.arpent.learn;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Maps hashed features to numbers, such as a weight or the place of a row. An absent feature has 0. Safe to share
 * between threads once nothing is put.
 *
 * <p>Most of a model's time goes to these look-ups, so they hardly ever branch. The table is an ordered one (Amble and
 * Knuth 1974): features are their own hashes, and lie in rising order, each at its home or just after it. Model files
 * list features in that order too, so a table fills from left to right.
 */
public final class FeatureTable {
    /** A slot holds a feature in its high half and the number in its low half. An empty one stops every search. */
    private static final long EMPTY = (long) Integer.MAX_VALUE << 32;

    /** A search reads this many slots before its first branch. As many empty ones end the table. */
    private static final int WINDOW = 3;

    private final int bits;
    private final int lowest;
    private int homes;
    private long[] slots = {};
    private int size;

    /** For features that are spread evenly over so many bits. With fewer than 32, they are not negative. */
    FeatureTable(int expectedSize, int bits) {
        this.bits = bits;
        lowest = bits == Integer.SIZE ? Integer.MIN_VALUE : 0;
        homes = homesFor(expectedSize);
        extend(homes + WINDOW + Long.SIZE);
    }

    /** The table that gives each of some features its place among them, counted from 1. */
    public static FeatureTable ofPlaces(int[] features) {
        return of(features, index -> index + 1);
    }

    static FeatureTable of(int[] features, IntUnaryOperator numberOfIndex) {
        FeatureTable table = new FeatureTable(features.length, Integer.SIZE);
        for (int i = 0; i < features.length; i++) {
            table.put(features[i], numberOfIndex.applyAsInt(i));
        }
        return table;
    }

    /** How many homes a table is given for so many features. */
    static int homesFor(int features) {
        return 2 * features + 16;
    }

    private void extend(int length) {
        int before = slots.length;
        slots = Arrays.copyOf(slots, length);
        Arrays.fill(slots, before, length, EMPTY);
    }

    int size() {
        return size;
    }

    public int get(int feature) {
        long slot = slots[find(feature)];
        // The mask is all ones if the slot holds this feature, and else 0.
        long mask = (Integer.toUnsignedLong(featureOf(slot) ^ feature) - 1) >> 32;
        return (int) (slot & mask);
    }

    /** Fills {@code numbers} with those of the first {@code count} features. */
    void getAll(int[] features, int count, int[] numbers) {
        // This loop only fetches the slots. It is so short that all its waits for memory overlap.
        for (int i = 0; i < count; i++) {
            int home = home(features[i]);
            numbers[i] = (int) (slots[home + 1] + slots[home]);
        }
        for (int i = 0; i < count; i++) {
            numbers[i] = get(features[i]);
        }
    }

    private int home(int feature) {
        return (int) ((((long) feature - lowest) * homes) >>> bits);
    }

    /** The slot of a feature, or the one where it would go. */
    private int find(int feature) {
        int home = home(feature);
        int at = home + isBefore(slots[home], feature) + isBefore(slots[home + 1], feature);
        while (featureOf(slots[at]) < feature) {
            at++;
        }
        return at;
    }

    /** 1 or 0, without a branch. */
    private static int isBefore(long slot, int feature) {
        return (int) (((slot >> 32) - feature) >>> 63);
    }

    private static int featureOf(long slot) {
        return (int) (slot >> 32);
    }

    void put(int feature, int number) {
        int at = find(feature);
        long carried = ((long) feature << 32) | (number & 0xffffffffL);
        if (slots[at] != EMPTY && featureOf(slots[at]) == feature) {
            slots[at] = carried;
            return;
        }
        for (; carried != EMPTY; at++) {
            long displaced = slots[at];
            slots[at] = carried;
            carried = displaced;
        }
        if (at + WINDOW > slots.length) {
            extend(2 * slots.length - homes);
        }
        if (2 * ++size > homes) {
            grow();
        }
    }

    private void grow() {
        FeatureTable larger = new FeatureTable(2 * size, bits);
        for (long slot : slots) {
            if (slot != EMPTY) {
                larger.put(featureOf(slot), (int) slot);
            }
        }
        homes = larger.homes;
        slots = larger.slots;
    }

    /** The features that were put, in rising order. */
    int[] features() {
        return Arrays.stream(slots)
                .filter(slot -> slot != EMPTY)
                .mapToInt(FeatureTable::featureOf)
                .toArray();
    }
}
