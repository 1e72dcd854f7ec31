package org.arpent.learn;

import java.util.function.Consumer;

/**
 * A layer's forward pass, which carries its backward pass, as in Thinc. A layer that reads another's pass calls that
 * one's backward pass from its own, so a network is written once, from its input to its output:
 *
 * <pre>{@code
 * Pass<float[][]> scores = output.forward(LayerLearner.rectified(hidden.forward(inputs)));
 * scores.backward(gradientOfLoss(scores.output()));
 * }</pre>
 *
 * @param backpropagation takes the loss's gradient at the output, which has the output's shape, and may overwrite it
 */
public record Pass<T>(T output, Consumer<T> backpropagation) {
    /** Notes the gradient at the weights of this layer and of those before it, for their next step. */
    public void backward(T gradient) {
        backpropagation.accept(gradient);
    }
}
