package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearningTest {
    private static Features features(int... values) {
        Features features = new Features();
        Arrays.stream(values).forEach(features::add);
        return features;
    }

    @Test
    void anIndexNumbersAnyFeatureInOrderOfArrival() {
        FeatureIndex index = new FeatureIndex();
        int[] features = IntStream.range(-500, 500).map(i -> i * 65_536).toArray();
        assertThat(Arrays.stream(features).map(index::add).toArray())
                .isEqualTo(IntStream.range(0, 1000).toArray());
        assertThat(index.features()).isEqualTo(features);
        assertThat(index.find(0)).isEqualTo(500);
        assertThat(index.find(1)).isEqualTo(FeatureIndex.ABSENT);
    }

    @Test
    void weightsKeepTwoDigitsAndDropWhatIsTooSmall() {
        Weights weights =
                Weights.of(new int[] {7, -3}, 2, f -> f == 7 ? new float[] {2.5f, -1} : new float[] {1e-4f, 0}, 0.01f);
        byte[] bytes = weights.toBytes();
        assertThat(Weights.read(bytes).sum(features(7, -3, 99))).containsExactly(new float[] {2.5f, -1}, within(0.02f));
        assertThat(weights.size()).isEqualTo(1);
        assertThatIllegalArgumentException().isThrownBy(() -> Weights.read(Arrays.copyOf(bytes, bytes.length - 1)));
    }

    @Test
    void aWeightedSumCountsAMissingRowAsZeros() {
        Weights first = Weights.of(new int[] {1, 2}, 1, feature -> new float[] {feature}, 0);
        Weights second = Weights.of(new int[] {2, 3}, 1, feature -> new float[] {-4}, 0);
        Weights sum = Weights.weightedSum(List.of(first, second), table -> table == 0 ? 0.75 : 0.25, 0);
        assertThat(new float[] {sum.sum(features(1))[0], sum.sum(features(2))[0], sum.sum(features(3))[0]})
                .containsExactly(new float[] {0.75f, 0.5f, -1}, within(0.02f));
    }

    @Test
    void aNetworkScoresItsActiveUnits() {
        assertThat(Network.score(new float[] {2, -1, 0.5f, 0}, new float[] {1, 9, -2, 9}))
                .isEqualTo(1);
    }

    @Test
    void aNetworkLearnsWhatNoLinearModelCan() {
        int output = 100;
        NetworkLearner learner = new NetworkLearner(32, new Optimiser(0.04f, 0.005f), 0.15f, 1);
        learner.admitOutput(output, true);

        for (int step = 0; step < 8000; step++) {
            Features inputs = features(step % 2, 2 + step / 2 % 2);
            float[] hidden = new float[32];
            float[] weights = new float[32];
            learner.dropUnits();
            learner.addInputs(inputs, hidden);
            learner.sumOutputs(features(output), weights);
            float slope = (float) Softmax.sigmoid(Network.score(hidden, weights)) - ((step % 2) ^ (step / 2 % 2));
            learner.descend(inputs, learner.backward(slope, hidden, weights, features(output)), feature -> true);
        }
        learner.snapshot();
        Network network = Network.of(NetworkLearner.join(List.of(learner)));
        for (int both = 0; both < 4; both++) {
            float[] hidden = new float[32];
            float[] weights = new float[32];
            network.addInputs(features(both % 2, 2 + both / 2), hidden);
            network.sumOutputs(features(output), weights);
            assertThat(Network.score(hidden, weights) > 0).isEqualTo(both == 1 || both == 2);
        }
    }
}
