package org.arpent.learn.dense;

/** Products of matrices, which are arrays of rows. The order of the additions is fixed, so results never vary. */
final class Matrices {
    // So many rows of the right-hand matrix stay in the processor's cache while every left-hand row visits them.
    private static final int BLOCK = 64;

    private Matrices() {}

    /** Adds a × b to the sum. Zeros in a cost nothing, and dropout and rectifiers make many. */
    static void addProduct(float[][] a, float[][] b, float[][] sum) {
        int[] used = new int[BLOCK];
        int block = a.length == 1 ? Integer.MAX_VALUE : BLOCK;
        for (int from = 0; from < b.length; from += block) {
            for (int i = 0; i < a.length; i++) {
                addRows(a[i], b, from, Math.min(b.length, from + block), used, sum[i]);
            }
        }
    }

    private static void addRows(float[] factors, float[][] rows, int from, int to, int[] used, float[] sum) {
        int count = 0;
        for (int k = from; k < to; k++) {
            used[count] = k;
            count += factors[k] == 0 ? 0 : 1;
            if (count == BLOCK) {
                addRows(factors, rows, used, count, sum);
                count = 0;
            }
        }
        addRows(factors, rows, used, count, sum);
    }

    private static void addRows(float[] factors, float[][] rows, int[] used, int count, float[] sum) {
        for (int i = 0; i < count; i += 4) {
            int p = used[i];
            int q = i + 1 < count ? used[i + 1] : p;
            int r = i + 2 < count ? used[i + 2] : p;
            int s = i + 3 < count ? used[i + 3] : p;
            addFour(
                    factors[p],
                    rows[p],
                    q == p ? 0 : factors[q],
                    rows[q],
                    r == p ? 0 : factors[r],
                    rows[r],
                    s == p ? 0 : factors[s],
                    rows[s],
                    sum);
        }
    }

    /** The largest loop that the JIT compiler of Java 17 turns into vector instructions. */
    private static void addFour(
            float p, float[] a, float q, float[] b, float r, float[] c, float s, float[] d, float[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += (p * a[k] + q * b[k]) + (r * c[k] + s * d[k]);
        }
    }

    /** Multiplies each element by its factor, in place. */
    static float[][] scale(float[][] matrix, float[][] factors) {
        for (int i = 0; i < matrix.length; i++) {
            float[] row = matrix[i];
            float[] by = factors[i];
            for (int k = 0; k < row.length; k++) {
                row[k] *= by[k];
            }
        }
        return matrix;
    }

    /** The first columns of a matrix, as rows. */
    static float[][] transposed(float[][] matrix, int columns) {
        float[][] result = new float[columns][matrix.length];
        for (int from = 0; from < matrix.length; from += 16) {
            int to = Math.min(matrix.length, from + 16);
            for (int k = 0; k < columns; k++) {
                for (int i = from; i < to; i++) {
                    result[k][i] = matrix[i][k];
                }
            }
        }
        return result;
    }
}
