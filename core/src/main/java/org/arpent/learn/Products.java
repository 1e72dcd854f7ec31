package org.arpent.learn;

/**
 * The space of a polynomial kernel of degree 2, made explicit: a feature for each two hashed features, and for each
 * with itself. Stored models depend on these exact values.
 */
public final class Products {
    private Products() {}

    /** The same in either order. */
    public static int of(int a, int b) {
        return Hash.of(Math.min(a, b), Math.max(a, b));
    }

    /** How many products so many features have. */
    public static int count(int features) {
        return features * (features + 1) / 2;
    }
}
