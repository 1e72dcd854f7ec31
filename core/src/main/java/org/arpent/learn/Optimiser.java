package org.arpent.learn;

import java.util.Arrays;

/**
 * Moves {@link Parameters} against a gradient. It is the only code that does. A step is the rate times the gradient,
 * divided by the root of the squared gradients so far, so that weights with rare or small gradients still learn.
 *
 * <p>The weights of hashed features get a gradient now and then, and their squares are summed: AdaGrad (Duchi, Hazan and
 * Singer 2011). Those of a dense layer get one at every step, so old ones must fade: AdamW (Loshchilov and Hutter 2019).
 *
 * @param rate about the size of a weight's first step
 * @param damping is added to the squares. A larger one makes the first steps shorter
 */
public record Optimiser(float rate, float damping) {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.99f;
    private static final float DECAY = 0.05f;
    private static final int WARM_UP_STEPS = 50;
    // Keeps the mean gradient clear of subnormal numbers, on which some processors crawl.
    private static final float TINY = 1e-20f;

    /** For dense layers, whose warm-up does the work of damping. */
    public static Optimiser dense(float rate) {
        return new Optimiser(rate, 1e-8f);
    }

    /** AdaGrad on one weight. */
    void step(Parameters weights, int at, float gradient) {
        weights.values[at] -= size(weights, at, gradient * gradient) * gradient;
    }

    /**
     * AdaGrad on a row whose weights share one step size.
     *
     * @param meanSquare of the gradient's elements. Many rows take the same gradient, so the caller works it out once
     */
    void step(Parameters row, float[] gradient, float meanSquare) {
        if (row.squares.length == 0) {
            row.squares = new float[1];
        }
        Vectors.addScaled(gradient, -size(row, 0, meanSquare), row.values);
    }

    private float size(Parameters weights, int at, float square) {
        weights.squares[at] += square;
        return rate / (float) Math.sqrt(damping + weights.squares[at]);
    }

    /**
     * AdamW on the rows of a dense layer. It sets the gradients back to 0.
     *
     * @param step how many steps these rows have taken, this one included
     */
    public void step(Parameters[] rows, float[][] gradients, int step) {
        float warm = rate * Math.min(1, (float) step / WARM_UP_STEPS);
        float size =
                (float) (warm * Math.sqrt(1 - StrictMath.pow(MEMORY, step)) / (1 - StrictMath.pow(MOMENTUM, step)));
        for (int i = 0; i < rows.length; i++) {
            Parameters row = rows[i];
            if (step == 1) {
                row.means = new float[row.values.length];
                row.squares = new float[row.values.length];
            }
            remember(gradients[i], row.means, row.squares, damping);
            move(row.values, 1 - warm * DECAY, size, row.means, row.squares);
            Arrays.fill(gradients[i], 0);
        }
    }

    private static void remember(float[] gradient, float[] mean, float[] square, float damping) {
        for (int k = 0; k < gradient.length; k++) {
            mean[k] = MOMENTUM * mean[k] + ((1 - MOMENTUM) * gradient[k] + TINY);
        }
        for (int k = 0; k < gradient.length; k++) {
            square[k] = MEMORY * square[k] + ((1 - MEMORY) * gradient[k] * gradient[k] + damping);
        }
    }

    private static void move(float[] weights, float kept, float size, float[] mean, float[] square) {
        for (int k = 0; k < weights.length; k++) {
            weights[k] = kept * weights[k] - size * mean[k] / (float) Math.sqrt(square[k]);
        }
    }
}
