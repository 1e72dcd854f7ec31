package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChoiceLearnerTest {
    @Test
    void readingFindsTheFrequenciesOfLabels() {
        List<Choice> choices = IntStream.range(0, 2000)
                .mapToObj(i -> Choice.ofLabel(new int[] {1}, i % 4 == 0 ? 0 : 1, 2))
                .toList();
        LinearLearner model = new LinearLearner(2, ChoiceLearner.ONLINE);
        ChoiceLearner.read(model, choices, new Random(1));
        assertThat(Softmax.normalise(model.forward(choices.get(0)).output()))
                .containsExactly(new float[] {0.25f, 0.75f}, within(0.04f));
    }

    @Test
    void fittingFindsTheSlopeAndInterceptBehindTheExamples() {
        Random random = new Random(1);
        List<Choice> choices = IntStream.range(0, 3000)
                .mapToObj(i -> {
                    float logit = 10 * random.nextFloat() - 3;
                    boolean yes = random.nextDouble() < Softmax.sigmoid(0.6 * logit - 0.8);
                    return Choice.whether(new int[] {1, 2}, new float[] {logit, 1}, logit, yes);
                })
                .toList();
        LinearLearner model = ChoiceLearner.fit(choices, 1);
        assertThat(1 + model.weight(1)).isCloseTo(0.6f, within(0.05f));
        assertThat(model.weight(2)).isCloseTo(-0.8f, within(0.1f));
    }

    @Test
    void thePriorBalancesTheExamples() {
        float weight = ChoiceLearner.fit(Collections.nCopies(3, Choice.whether(new int[] {7}, true)), 2)
                .weight(7);
        assertThat(3 * (1 - Softmax.sigmoid(weight))).isCloseTo(2 * weight, within(1e-3));
    }

    @Test
    void rightCandidatesAreNotRivals() {
        int[][] candidates = {{1}, {2}, {3}};
        LinearLearner model = ChoiceLearner.fit(
                List.of(Choice.among(candidates, i -> i < 2), Choice.among(candidates, i -> i == 0)), 0.1f);
        assertThat(model.weight(1)).isGreaterThan(model.weight(2) + 2);
        assertThat(model.weight(2)).isGreaterThan(model.weight(3));
    }

    @Test
    void pruningKeepsTheFeaturesThatMatter() {
        List<Choice> choices = IntStream.range(0, 400)
                .mapToObj(i -> Choice.whether(new int[] {i % 2, 100 + i}, i % 2 == 0))
                .toList();
        LinearLearner model = new LinearLearner(1, ChoiceLearner.ONLINE);
        ChoiceLearner.read(model, choices, new Random(1));
        Weights kept = model.toWeights(0, 2);
        assertThat(kept.size()).isEqualTo(2);
        assertThat(List.of(kept.find(0), kept.find(1))).doesNotContain(FeatureIndex.ABSENT);
    }

    @Test
    void aChoiceNeedsARightCandidate() {
        assertThatIllegalArgumentException().isThrownBy(() -> Choice.among(new int[][] {{1}, {2}}, i -> false));
    }
}
