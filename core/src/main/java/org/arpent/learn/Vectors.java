package org.arpent.learn;

import java.util.function.IntFunction;

/** The inner loops of a network, in the plain form that the JIT compiler turns into vector instructions. */
public final class Vectors {
    private Vectors() {}

    /** Adds the features' rows to the sum, four at a time: a short loop costs more to enter than to run. */
    static void addRows(Features features, IntFunction<float[]> rows, float[] zeros, float[] sum) {
        int size = features.size();
        for (int i = 0; i < size; i += 4) {
            add(
                    rows.apply(features.get(i)),
                    i + 1 < size ? rows.apply(features.get(i + 1)) : zeros,
                    i + 2 < size ? rows.apply(features.get(i + 2)) : zeros,
                    i + 3 < size ? rows.apply(features.get(i + 3)) : zeros,
                    sum);
        }
    }

    private static void add(float[] a, float[] b, float[] c, float[] d, float[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += (a[k] + b[k]) + (c[k] + d[k]);
        }
    }

    /** The product of two vectors, dimension by dimension. */
    public static float[] product(float[] a, float[] b) {
        float[] product = new float[a.length];
        addProduct(a, b, product);
        return product;
    }

    /** Adds that product to the sum. */
    public static void addProduct(float[] a, float[] b, float[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += a[k] * b[k];
        }
    }

    /** Adds a multiple of the vector to the sum. */
    public static void addScaled(float[] vector, float factor, float[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += factor * vector[k];
        }
    }
}
