package org.arpent.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.arpent.audit.Bias.Point;
import org.arpent.metric.Metrics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BiasTest {
    private static final Partition KEY = Partition.ofSizes(List.of(10, 6, 2, 1, 1));

    @ParameterizedTest
    @EnumSource
    void generatedKeysHaveTheLevelAsked(Factor factor) {
        for (int level : factor.levels()) {
            assertThat(factor.of(factor.generate(level, new Random(1)))).isEqualTo(level);
        }
    }

    @ParameterizedTest
    @CsvSource({"SPLIT, 20, 18", "MERGE, 20, 18", "DROP, 18, 18", "ADD, 22, 20"})
    void damageSpoilsAsManyMentionsAsAsked(Answer answer, int mentions, int inPlace) {
        ErrorSimulator.Result result = ErrorSimulator.apply(KEY, answer, 2, new Random(3));

        assertThat(result.errors()).isEqualTo(2);
        assertThat(result.response().mentions()).isEqualTo(mentions);
        assertThat(KEY.score(Metrics.CEAF_M, result.response()).recall()).isEqualTo(inPlace / 20.0);
    }

    @Test
    void damageSaysWhenTheKeyLeavesNoRoom() {
        assertThat(ErrorSimulator.apply(Partition.ofSizes(List.of(1, 1, 1)), Answer.SPLIT, 1, new Random(1))
                        .errors())
                .isZero();
        assertThat(ErrorSimulator.apply(Partition.ofSizes(List.of(5)), Answer.MOVE, 1, new Random(1))
                        .errors())
                .isZero();
    }

    @Test
    void trivialAnswersEarnWhatTheFormulasSay() {
        List<Point> points = new Bias(0.1, 4, 1).on(List.of(KEY), List.of(Metrics.CEAF_M), done -> {});

        assertThat(points)
                .filteredOn(p -> p.answer() == Answer.ALL_SINGLETONS)
                .hasSize(3)
                .allSatisfy(point -> assertThat(point.f1()).isCloseTo(5 / 20.0, within(1e-12)));
        assertThat(points)
                .filteredOn(p -> p.answer() == Answer.ONE_ENTITY)
                .hasSize(3)
                .allSatisfy(point -> assertThat(point.f1()).isCloseTo(10 / 20.0, within(1e-12)));
    }

    @Test
    void singletonsRewardDoingNothingUnderBCubed() {
        Bias bias = new Bias(0.1, 3, 1);
        List<Point> points = bias.generated(List.of(Metrics.B_CUBED), done -> {});

        assertThat(points).isEqualTo(bias.generated(List.of(Metrics.B_CUBED), done -> {}));
        assertThat(points)
                .filteredOn(point -> point.factor() == Factor.SINGLETONS && point.answer() == Answer.ALL_SINGLETONS)
                .extracting(Point::f1)
                .hasSize(5)
                .doesNotHaveDuplicates()
                .isSorted();
    }
}
