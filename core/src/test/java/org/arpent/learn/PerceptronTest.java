package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Random;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerceptronTest {
    private static Conjunctions feature(int value) {
        return new Conjunctions().start(0).add(value);
    }

    private static int[] scores(Classifier model, Conjunctions features) {
        int[] scores = model.newScores();
        model.score(features, scores);
        return Arrays.copyOf(scores, model.classes());
    }

    private static byte[] bytes(Classifier model) {
        ByteWriter out = new ByteWriter();
        model.write(out);
        return out.toBytes();
    }

    @Test
    void averagesAsWorkedOutOnPaper() {
        Perceptron learner = new Perceptron(2);
        // Over four dates, class 0 has the weights 2, 4, 4, 6 and class 1 has 0, 0, -4, -4.
        learner.update(feature(7), 0, 1);
        learner.tick();
        learner.update(feature(7), 0, 1);
        learner.tick();
        learner.update(feature(7), 1, -1);
        learner.update(feature(7), 1, -1);
        learner.tick();
        learner.update(feature(7), 0, 1);

        assertThat(scores(learner.current(), feature(7))).containsExactly(6, -4);
        assertThat(scores(learner.average(1), feature(7))).containsExactly(4, -2);
        assertThat(scores(learner.average(5), feature(7))).containsExactly(0, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 70})
    void agreesWithAPlainTableThroughGrowthAndStorage(int classes) {
        Random random = new Random(classes);
        int[][] table = new int[3000][classes];
        Perceptron learner = new Perceptron(classes);
        for (int i = 0; i < 40_000; i++) {
            int value = random.nextInt(table.length);
            int label = random.nextInt(classes);
            int sign = random.nextBoolean() ? 1 : -1;
            learner.update(feature(value), label, sign);
            table[value][label] += sign * Perceptron.STEP;
        }
        Classifier stored = Classifier.read(new ByteReader(bytes(learner.average(1))), classes);
        for (int value = 0; value < table.length; value++) {
            assertThat(scores(learner.current(), feature(value))).isEqualTo(table[value]);
            assertThat(scores(stored, feature(value))).isEqualTo(table[value]);
        }
    }

    @Test
    void aPackedWeightStopsAtItsLimitAndSparesItsNeighbours() {
        Perceptron learner = new Perceptron(4);
        for (int i = 0; i < 200; i++) {
            learner.update(feature(1), 1, -1);
            learner.update(feature(1), 3, 1);
        }
        assertThat(scores(learner.average(1), feature(1))).containsExactly(0, -127, 0, 127);
    }

    @Test
    void refusesACountThatTheBytesCannotHold() {
        byte[] bytes = new ByteWriter().number(4).number(1 << 30).toBytes();
        assertThatIllegalArgumentException().isThrownBy(() -> Classifier.read(new ByteReader(bytes), 4));
    }
}
