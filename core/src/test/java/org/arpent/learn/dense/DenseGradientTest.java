package org.arpent.learn.dense;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.arpent.learn.GradientCheck;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Pass;
import org.junit.jupiter.api.Test;

public class DenseGradientTest {
    /** Checks the gradient that a layer has noted. */
    public static void check(LayerLearner layer, DoubleSupplier loss) {
        assertThat(IntStream.range(0, layer.rows.length)
                        .mapToDouble(row -> GradientCheck.check(layer.rows[row].values(), layer.gradients[row], loss))
                        .sum())
                .isGreaterThan(0.1);
    }

    @Test
    void twoLayersWithARectifierAndDropoutBetween() {
        SplittableRandom random = new SplittableRandom(1);
        LayerLearner hidden = new LayerLearner(Layer.random(5, 9, 1, random), Optimiser.dense(1));
        LayerLearner output = new LayerLearner(Layer.random(9, 3, 1, random), Optimiser.dense(1));
        float[][] inputs = GradientCheck.random(4, 5, random);
        float[][] factors = GradientCheck.random(4, 3, random);
        Supplier<Pass<float[][]>> network = () -> output.forward(
                Dropout.of(0.3f, new SplittableRandom(2)).forward(LayerLearner.rectified(hidden.forward(inputs))));
        network.get().backward(Arrays.stream(factors).map(float[]::clone).toArray(float[][]::new));
        check(hidden, () -> GradientCheck.dot(network.get().output(), factors));
        check(output, () -> GradientCheck.dot(network.get().output(), factors));
    }
}
