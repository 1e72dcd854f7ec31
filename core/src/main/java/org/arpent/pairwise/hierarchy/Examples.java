package org.arpent.pairwise.hierarchy;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Features;

/**
 * Labelled examples, each read once and kept in a few bytes. An example's features are the union of some bags, which
 * examples share: for a pair, one for each mention and one for what compares them. Fill it on one thread and
 * {@link #shuffle} it; after that it may be read from many.
 */
public final class Examples<T> {
    /** The folds of a cross-validation. */
    public static final int FOLDS = 10;

    private static final int LABEL = 0;
    private static final int FOLD = 1;
    private static final int CATEGORIES = 2;

    private final List<Indicator<T>> indicators;
    private final int parts;
    private final int width;
    private final FeatureIndex index = new FeatureIndex();
    private final Map<IntBuffer, int[]> distinct = new HashMap<>();
    private int[][] bags = new int[0][];
    // For each example: its label, its fold, and its category for each indicator.
    private byte[] attributes = {};
    private int size;
    private int longest;

    /** Examples of so many bags each, which these indicators may sort. */
    public Examples(List<Indicator<T>> indicators, int parts) {
        this.indicators = new ArrayList<>(indicators);
        this.parts = parts;
        width = CATEGORIES + indicators.size();
    }

    /** The features as a bag for {@link #add}. */
    public int[] bag(Features features) {
        int[] ids = features.toArray();
        Arrays.setAll(ids, i -> index.add(ids[i]));
        return distinct.computeIfAbsent(IntBuffer.wrap(ids), key -> ids);
    }

    public void add(T example, boolean positive, int fold, int[]... own) {
        if (size * parts == bags.length) {
            int room = size + size / 2 + 64;
            bags = Arrays.copyOf(bags, Math.multiplyExact(room, parts));
            attributes = Arrays.copyOf(attributes, Math.multiplyExact(room, width));
        }
        int count = 0;
        for (int part = 0; part < parts; part++) {
            bags[size * parts + part] = own[part];
            count += own[part].length;
        }
        longest = Math.max(longest, count);
        attributes[size * width + LABEL] = (byte) (positive ? 1 : 0);
        attributes[size * width + FOLD] = (byte) fold;
        for (int i = 0; i < indicators.size(); i++) {
            attributes[size * width + CATEGORIES + i] =
                    (byte) indicators.get(i).category().applyAsInt(example);
        }
        size++;
    }

    /** Puts the examples in the order in which every classifier reads them. */
    public Examples<T> shuffle(long seed) {
        Random random = new Random(seed);
        for (int row = size - 1; row > 0; row--) {
            int other = random.nextInt(row + 1);
            for (int i = 0; i < parts; i++) {
                int[] bag = bags[row * parts + i];
                bags[row * parts + i] = bags[other * parts + i];
                bags[other * parts + i] = bag;
            }
            for (int i = 0; i < width; i++) {
                byte attribute = attributes[row * width + i];
                attributes[row * width + i] = attributes[other * width + i];
                attributes[other * width + i] = attribute;
            }
        }
        distinct.clear();
        return this;
    }

    public int size() {
        return size;
    }

    List<Indicator<T>> indicators() {
        return indicators;
    }

    /** The hashed features, by the numbers that bags give them. */
    int[] features() {
        return index.features();
    }

    /** The most features that an example has. */
    int longest() {
        return longest;
    }

    /** Copies an example's numbered features, and returns how many there are. */
    int features(int row, int[] out) {
        int count = 0;
        for (int part = 0; part < parts; part++) {
            int[] bag = bags[row * parts + part];
            System.arraycopy(bag, 0, out, count, bag.length);
            count += bag.length;
        }
        return count;
    }

    boolean isPositive(int row) {
        return attributes[row * width + LABEL] == 1;
    }

    int fold(int row) {
        return attributes[row * width + FOLD];
    }

    /** The rows of each of an indicator's categories, in their order. */
    int[][] split(int[] rows, Indicator<T> indicator) {
        int column =
                CATEGORIES + indicators.stream().map(Indicator::name).toList().indexOf(indicator.name());
        if (column < CATEGORIES) {
            throw new IllegalArgumentException("the examples were not read with " + indicator.name());
        }
        int[] sizes = new int[indicator.values().size()];
        for (int row : rows) {
            sizes[attributes[row * width + column]]++;
        }
        int[][] groups = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        Arrays.fill(sizes, 0);
        for (int row : rows) {
            int category = attributes[row * width + column];
            groups[category][sizes[category]++] = row;
        }
        return groups;
    }
}
