package org.arpent.learn;

import java.util.Arrays;

/** A vector of weights in training, what the {@link Optimiser} remembers of them, and their average. For one thread. */
public final class Parameters {
    private static final float[] NONE = {};

    float[] values;
    // The sums or running means of the squared gradients, and of the gradients. The optimiser sizes those it needs.
    float[] squares = NONE;
    float[] means = NONE;
    private float[] total = NONE;

    /** Takes the array as its own. */
    public Parameters(float[] values) {
        this.values = values;
    }

    /** The weights as they stand. Each step changes the array. */
    public float[] values() {
        return values;
    }

    /** Makes room for so many weights. New ones are 0. */
    void grow(int size) {
        values = Arrays.copyOf(values, size);
        squares = Arrays.copyOf(squares, size);
    }

    /** Adds the present weights to the average. */
    public void snapshot() {
        total = total.length == values.length ? total : Arrays.copyOf(total, values.length);
        Vectors.addScaled(values, 1, total);
    }

    /** The mean of so many snapshots. Those that were taken before these weights existed count as 0. */
    public float[] average(int snapshots) {
        float[] average = Arrays.copyOf(total, values.length);
        for (int k = 0; k < average.length; k++) {
            average[k] /= snapshots;
        }
        return average;
    }
}
