package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The loss of a choice, and the layers over hashed features. */
class SparseGradientTest {
    /** So much damping makes AdaGrad plain descent at a rate of 1: a step is the gradient. */
    private static final Optimiser PLAIN = new Optimiser(1e5f, 1e10f);

    private final SplittableRandom random = new SplittableRandom(1);

    private static double loss(float[] scores, boolean[] right) {
        double all = 0;
        double ofRight = 0;
        for (int i = 0; i < scores.length; i++) {
            all += Math.exp(scores[i]);
            ofRight += right[i] ? Math.exp(scores[i]) : 0;
        }
        return -Math.log(ofRight / all);
    }

    /** Takes the step, reads the gradient from it, and checks that at the weights from before. */
    private static void check(List<Parameters> all, Runnable step, DoubleSupplier loss) {
        List<float[]> gradients = all.stream().map(each -> each.values.clone()).toList();
        step.run();
        for (int i = 0; i < all.size(); i++) {
            for (int k = 0; k < gradients.get(i).length; k++) {
                float before = gradients.get(i)[k];
                gradients.get(i)[k] -= all.get(i).values[k];
                all.get(i).values[k] = before;
            }
        }
        assertThat(IntStream.range(0, all.size())
                        .mapToDouble(i -> GradientCheck.check(all.get(i).values, gradients.get(i), loss))
                        .sum())
                .isGreaterThan(0.1);
    }

    private static Features features(int... values) {
        Features features = new Features();
        IntStream.of(values).forEach(features::add);
        return features;
    }

    @Test
    void theLossOfAChoiceWithTwoRightCandidatesAndOneLeftOut() {
        float[] scores = {0.3f, -1, 2, Float.NEGATIVE_INFINITY, 0.5f};
        boolean[] right = {true, true, false, false, false};
        assertThat(GradientCheck.check(scores, Softmax.gradient(scores, right, 0), () -> loss(scores, right)))
                .isGreaterThan(0.1);
    }

    @Test
    void aLinearLayerWithValuesOffsetsAndSharedFeatures() {
        checkLinear(
                1,
                Choice.among(new int[][] {{1, 2}, {2, 3}, {4, 4}}, i -> i > 0)
                        .withValues(GradientCheck.random(3, 2, random))
                        .withOffsets(new float[] {1, 0, -1}));
    }

    @Test
    void aLinearLayerWithLabels() {
        checkLinear(3, Choice.ofLabel(new int[] {1, 2}, 2, 3));
    }

    private static void checkLinear(int labels, Choice choice) {
        LinearLearner model = new LinearLearner(labels, PLAIN);
        ChoiceLearner.learn(model, choice);
        check(
                List.of(model.parameters()),
                () -> ChoiceLearner.learn(model, choice),
                () -> loss(model.forward(choice).output(), choice.right()));
    }

    @Test
    void aNetworkWithDroppedUnits() {
        NetworkLearner network = new NetworkLearner(16, PLAIN, 0, 1);
        IntStream.of(1, 2, 3, 4).forEach(feature -> network.admitOutput(feature, true));
        network.dropUnits();
        float[] hidden = new float[16];
        float[] output = new float[16];
        DoubleSupplier score = () -> {
            Arrays.fill(hidden, 0);
            network.addInputs(features(1, 2), hidden);
            network.sumOutputs(features(3, 4), output);
            return 2 * Network.score(hidden, output);
        };
        assertThat(score.getAsDouble()).isNotZero();
        check(
                network.parameters(),
                () -> network.descend(
                        features(1, 2), network.backward(2, hidden, output, features(3, 4)), any -> false),
                score);
    }
}
