package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.learn.PassiveAggressive.Settings;
import org.junit.jupiter.api.Test;

class PassiveAggressiveTest {
    private static final Settings PLAIN = new Settings(1, Double.POSITIVE_INFINITY, false);

    private static void learn(PassiveAggressive learner, boolean positive, int... features) {
        learner.learn(features, features.length, positive, PassiveAggressive.NONE);
    }

    private static double[] weights(PassiveAggressive learner, int model, int from, int to) {
        return IntStream.range(from, to)
                .mapToDouble(feature -> learner.weight(model, feature))
                .toArray();
    }

    private static double[] afterFourExamples(Settings settings) {
        PassiveAggressive learner = new PassiveAggressive(3, 1, settings);
        learn(learner, true, 0, 1);
        learn(learner, false, 1, 2);
        learn(learner, false, 1, 2);
        learn(learner, true, 0);
        return weights(learner, 0, 0, 3);
    }

    @Test
    void plainStepsReachTheMarginExactly() {
        // Loss 1 over 2 features: (.5, .5, 0). Loss 1.5: (.5, -.25, -.75). No loss. Loss .5 over 1: (1, -.25, -.75).
        assertThat(afterFourExamples(PLAIN)).containsExactly(1, -0.25, -0.75);
    }

    @Test
    void aggressivenessCapsEachStep() {
        // (.5, .5, 0). 1.5 / 2 is capped at .5: (.5, 0, -.5). Loss .5 over 2: (.5, -.25, -.75). Then (1, -.25, -.75).
        assertThat(afterFourExamples(new Settings(1, 0.5, false))).containsExactly(1, -0.25, -0.75);
        // Every step is capped: (.125, .125, 0), (.125, 0, -.125), (.125, -.125, -.25), (.25, -.125, -.25).
        assertThat(afterFourExamples(new Settings(1, 0.125, false))).containsExactly(0.25, -0.125, -0.25);
    }

    @Test
    void averagingTakesTheMeanAfterEachExample() {
        assertThat(afterFourExamples(new Settings(1, Double.POSITIVE_INFINITY, true)))
                .containsExactly((0.5 + 0.5 + 0.5 + 1) / 4, (0.5 - 3 * 0.25) / 4, -3 * 0.75 / 4);
    }

    @Test
    void separateModelsEqualOneOnTheDirectSum() {
        int dimension = 8;
        PassiveAggressive joint = new PassiveAggressive(3 * dimension, 1, PLAIN);
        PassiveAggressive[] apart = IntStream.range(0, 3)
                .mapToObj(type -> new PassiveAggressive(dimension, 1, PLAIN))
                .toArray(PassiveAggressive[]::new);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            int type = random.nextInt(3);
            boolean positive = random.nextBoolean();
            int[] features = random.ints(4, 0, dimension).distinct().toArray();
            learn(apart[type], positive, features);
            learn(
                    joint,
                    positive,
                    IntStream.of(features).map(f -> type * dimension + f).toArray());
        }
        for (int type = 0; type < 3; type++) {
            assertThat(weights(joint, 0, type * dimension, (type + 1) * dimension))
                    .containsExactly(weights(apart[type], 0, 0, dimension))
                    .doesNotContain(0);
        }
    }

    @Test
    void aFoldLearnedSideBySideEqualsOneLearnedAlone() {
        Settings settings = new Settings(1, 0.3, true);
        PassiveAggressive together = new PassiveAggressive(8, 7, settings);
        PassiveAggressive alone = new PassiveAggressive(8, 1, settings);
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            int[] features = random.ints(4, 0, 8).distinct().toArray();
            boolean positive = random.nextBoolean();
            together.learn(features, features.length, positive, i % 7);
            if (i % 7 != 5) {
                learn(alone, positive, features);
            }
        }
        assertThat(weights(together, 5, 0, 8)).containsExactly(weights(alone, 0, 0, 8));
        assertThat(together.score(5, new int[] {1, 6, 7}, 2))
                .isCloseTo(alone.weight(0, 1) + alone.weight(0, 6), within(1e-6f));
    }
}
