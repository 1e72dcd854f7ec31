package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;

/** Compares the gradient that a backward pass gives with the slope of the loss, measured by moving each weight. */
public final class GradientCheck {
    private static final float NUDGE = 1e-3f;

    private GradientCheck() {}

    /** The loss must read the weights anew at each call. Returns the steepest slope, to show that there was one. */
    public static double check(float[] weights, float[] gradient, DoubleSupplier loss) {
        double steepest = 0;
        for (int k = 0; k < weights.length; k++) {
            float kept = weights[k];
            weights[k] = kept + NUDGE;
            double above = loss.getAsDouble();
            weights[k] = kept - NUDGE;
            double slope = (above - loss.getAsDouble()) / (2 * NUDGE);
            weights[k] = kept;
            assertThat((double) gradient[k])
                    .as("weight %d", k)
                    .isCloseTo(slope, within(0.005 + 0.01 * Math.abs(slope)));
            steepest = Math.max(steepest, Math.abs(slope));
        }
        return steepest;
    }

    /** Values between -1 and 1. */
    public static float[][] random(int rows, int columns, SplittableRandom random) {
        float[][] matrix = new float[rows][columns];
        for (float[] row : matrix) {
            for (int k = 0; k < columns; k++) {
                row[k] = 2 * random.nextFloat() - 1;
            }
        }
        return matrix;
    }

    /** A loss whose gradient at the outputs is the factors. */
    public static double dot(float[][] outputs, float[][] factors) {
        double sum = 0;
        for (int i = 0; i < outputs.length; i++) {
            for (int k = 0; k < outputs[i].length; k++) {
                sum += (double) outputs[i][k] * factors[i][k];
            }
        }
        return sum;
    }
}
