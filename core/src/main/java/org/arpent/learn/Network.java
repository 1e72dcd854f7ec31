package org.arpent.learn;

/**
 * One hidden layer over hashed features: score = v · max(0, h). The vector h is the sum of the rows of the input
 * features and v that of the output features, so both can be summed in parts and the parts reused.
 */
public interface Network {
    /** The smallest weight that is worth storing. */
    float RESOLUTION = 0.004f;

    /** The number of hidden units. */
    int width();

    /** Adds the rows of input features to h. In training, it first drops some from the list. */
    void addInputs(Features features, float[] hidden);

    /** Sets v to the sum of the rows of output features. In training, dropped units get 0. */
    void sumOutputs(Features features, float[] output);

    /** v · max(0, h). */
    static float score(float[] hidden, float[] output) {
        // Four sums, because a single one would wait on each addition in turn.
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        for (int k = 0; k < hidden.length; k += 4) {
            a += output[k] * (hidden[k] + Math.abs(hidden[k]));
            b += output[k + 1] * (hidden[k + 1] + Math.abs(hidden[k + 1]));
            c += output[k + 2] * (hidden[k + 2] + Math.abs(hidden[k + 2]));
            d += output[k + 3] * (hidden[k + 3] + Math.abs(hidden[k + 3]));
        }
        return (a + b + c + d) / 2;
    }

    /** The trained network with these rows. Thread-safe. */
    static Network of(Weights weights) {
        if (weights.width() % 4 != 0) {
            throw new IllegalArgumentException("a network's width is a multiple of 4");
        }
        return new PackedNetwork(weights);
    }
}
