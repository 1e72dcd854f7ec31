package org.arpent.learn;

/** The inner loops of a network, in the plain form that the JIT compiler turns into vector instructions. */
public final class Vectors {
    private Vectors() {}

    /**
     * Adds the features' rows to the sum, four at a time: a short loop costs more to enter than to run.
     *
     * @param rows zeros, then the row of each feature of the index
     */
    static void addRows(Features features, FeatureIndex index, float[][] rows, float[] sum) {
        int size = features.size();
        int[] numbers = features.scratch();
        for (int i = 0; i < size; i++) {
            numbers[i] = 1 + index.find(features.get(i));
        }
        for (int i = 0; i < size; i += 4) {
            add(
                    rows[numbers[i]],
                    rows[i + 1 < size ? numbers[i + 1] : 0],
                    rows[i + 2 < size ? numbers[i + 2] : 0],
                    rows[i + 3 < size ? numbers[i + 3] : 0],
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
