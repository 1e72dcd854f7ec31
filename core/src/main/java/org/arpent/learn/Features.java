package org.arpent.learn;

import java.util.Arrays;

/** A reusable list of hashed features, each of value 1. For one thread. */
public final class Features {
    private int[] features = new int[64];
    private int[] scratch = {};
    private int size;

    public Features clear() {
        size = 0;
        return this;
    }

    public void add(int feature) {
        if (size == features.length) {
            features = Arrays.copyOf(features, 2 * size);
        }
        features[size++] = feature;
    }

    /** Adds the feature that a template's number and its values make. */
    public void add(int template, int a) {
        add(Hash.of(template, a));
    }

    public void add(int template, int a, int b) {
        add(Hash.of(template, a, b));
    }

    public void add(int template, int a, int b, int c) {
        add(Hash.of(template, a, b, c));
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return features[index];
    }

    /** Room for a number beside each feature. */
    int[] scratch() {
        if (scratch.length < size) {
            scratch = new int[features.length];
        }
        return scratch;
    }

    /** Each feature's number in a table, valid until the next call. */
    int[] in(FeatureTable table) {
        table.getAll(features, size, scratch());
        return scratch;
    }

    public int[] toArray() {
        return Arrays.copyOf(features, size);
    }
}
