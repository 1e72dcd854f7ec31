package org.arpent.analysis.evidence;

/**
 * A word's standardised vectors.
 *
 * @param values the mean of the lower layers, then that of the upper ones, in steps of {@link #STEP}
 * @param signs for each layer, a bit for each dimension that is above its mean. Two words share more of these bits the
 *     smaller the angle between their vectors, and counting bits is a hundred times as fast as a cosine
 */
public record WordVector(byte[] values, long[][] signs) {
    /** In standard deviations, so that a byte holds five to either side. */
    static final float STEP = 0.04f;

    /** The values as numbers, followed by so many zeros. */
    static float[] expand(byte[] values, int zeros) {
        float[] numbers = new float[values.length + zeros];
        for (int k = 0; k < values.length; k++) {
            numbers[k] = STEP * values[k];
        }
        return numbers;
    }

    /** The values as a network's input, followed by so many zeros. */
    public float[] input(int zeros) {
        return expand(values, zeros);
    }

    static long[] signsOf(float[] vector) {
        long[] signs = new long[(vector.length + Long.SIZE - 1) / Long.SIZE];
        for (int k = 0; k < vector.length; k++) {
            signs[k / Long.SIZE] |= (long) (~Float.floatToRawIntBits(vector[k]) >>> 31) << (k % Long.SIZE);
        }
        return signs;
    }
}
