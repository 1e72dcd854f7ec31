package org.arpent.learn.dense;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Pass;
import org.junit.jupiter.api.Test;

class LayerTest {
    private static float[][] random(int rows, int columns, SplittableRandom random) {
        float[][] matrix = new float[rows][columns];
        for (float[] row : matrix) {
            for (int k = 0; k < columns; k++) {
                row[k] = random.nextInt(3) == 0 ? 0 : 2 * random.nextFloat() - 1;
            }
        }
        return matrix;
    }

    @Property(tries = 60)
    void aProductIsThatOfThePlainFormula(
            @ForAll @IntRange(max = 5) int rows,
            @ForAll @IntRange(max = 200) int inner,
            @ForAll @IntRange(min = 1, max = 40) int columns,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        float[][] a = random(rows, inner, random);
        float[][] b = random(inner, columns, random);
        float[][] sum = new float[rows][columns];
        Matrices.addProduct(a, b, sum);
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                double plain = 0;
                for (int k = 0; k < inner; k++) {
                    plain += a[i][k] * b[k][j];
                }
                assertThat((double) sum[i][j]).isCloseTo(plain, within(1e-4));
            }
        }
    }

    @Test
    void twoLayersLearnExclusiveOrWhichOneCannot() {
        SplittableRandom random = new SplittableRandom(1);
        LayerLearner hidden = new LayerLearner(Layer.random(2, 16, 1, random), Optimiser.dense(0.01f));
        LayerLearner output = new LayerLearner(Layer.random(16, 1, 1, random), Optimiser.dense(0.01f));
        float[][] inputs = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
        float[] targets = {0, 1, 1, 0};
        for (int step = 0; step < 600; step++) {
            Pass<float[][]> pass = output.forward(LayerLearner.rectified(hidden.forward(inputs)));
            float[][] errors = pass.output();
            IntStream.range(0, 4).forEach(i -> errors[i][0] -= targets[i]);
            pass.backward(errors);
            for (LayerLearner layer : List.of(hidden, output)) {
                layer.step();
                if (step >= 500) {
                    layer.snapshot();
                }
            }
        }
        float[][] answers =
                Layer.read(output.average().toBytes()).apply(hidden.average().applyRectified(inputs));
        IntStream.range(0, 4).forEach(i -> assertThat(answers[i][0]).isCloseTo(targets[i], within(0.05f)));
    }

    @Test
    void dropoutDropsItsShareAndKeepsTheMean() {
        float[] ones = new float[20_000];
        Arrays.fill(ones, 1);
        Dropout.of(0.3f, new SplittableRandom(1)).apply(new float[][] {ones});
        assertThat(IntStream.range(0, ones.length).filter(k -> ones[k] == 0).count())
                .isBetween(5700L, 6300L);
        assertThat(IntStream.range(0, ones.length)
                        .mapToDouble(k -> ones[k])
                        .average()
                        .orElseThrow())
                .isCloseTo(1, within(0.02));
    }

    @Test
    void refusesBytesThatAreNoLayer() {
        assertThatThrownBy(() -> Layer.read(new byte[] {0, 0, 0, 0, 0, 0, 0, 1}))
                .hasMessageContaining("no inputs");
    }
}
