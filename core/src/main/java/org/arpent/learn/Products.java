package org.arpent.learn;

/**
 * The space of a polynomial kernel of degree 2, made explicit: a feature for each two hashed features, and for each
 * with itself. Stored models depend on these exact values.
 */
public final class Products {
    private static final int BITS = 20;

    /** Products lie from 0 up to this. */
    public static final int DIMENSION = 1 << BITS;

    private Products() {}

    /** The same in either order. */
    public static int of(int a, int b) {
        return ((a | 1) * (b | 1)) >>> (Integer.SIZE - BITS);
    }

    /** How many products so many features have. */
    public static int count(int features) {
        return features * (features + 1) / 2;
    }

    /** Writes the products of the first {@code count} features, and returns their number. */
    public static int expand(int[] features, int count, int[] products) {
        int size = 0;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j <= i; j++) {
                products[size++] = of(features[i], features[j]);
            }
        }
        return size;
    }
}
