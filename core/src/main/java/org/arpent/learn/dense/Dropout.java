package org.arpent.learn.dense;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.arpent.learn.Pass;

/** Sets a random share of a network's units to 0 in training, and scales up the rest to keep their mean. */
@FunctionalInterface
public interface Dropout {
    /** Leaves every unit as it is, as in use. */
    Dropout NONE = vectors -> vectors;

    /** Changes the vectors in place, and returns them. */
    float[][] apply(float[][] vectors);

    /** The same as a layer. It overwrites the output of the one before. */
    default Pass<float[][]> forward(Pass<float[][]> input) {
        float[][] units = input.output();
        float[][] factors = new float[units.length][];
        for (int i = 0; i < units.length; i++) {
            factors[i] = new float[units[i].length];
            Arrays.fill(factors[i], 1);
        }
        apply(factors);
        return new Pass<>(
                Matrices.scale(units, factors), gradient -> input.backward(Matrices.scale(gradient, factors)));
    }

    /** For one thread. */
    static Dropout of(float share, SplittableRandom random) {
        // Each unit draws a byte, which looks up its factor.
        int dropped = Math.round(256 * share);
        float[] factors = new float[256];
        Arrays.fill(factors, dropped, 256, 256f / (256 - dropped));
        return vectors -> {
            for (float[] vector : vectors) {
                long bits = 0;
                for (int k = 0; k < vector.length; k++) {
                    bits = k % Long.BYTES == 0 ? random.nextLong() : bits >>> Byte.SIZE;
                    vector[k] *= factors[(int) bits & 0xff];
                }
            }
            return vectors;
        };
    }
}
