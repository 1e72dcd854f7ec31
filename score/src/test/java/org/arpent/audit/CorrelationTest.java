package org.arpent.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.audit.Correlation.Item;
import org.junit.jupiter.api.Test;

/** The ratings here are generated. None comes from a person. */
class CorrelationTest {
    @Test
    void spearmanSharesRanksAmongTies() {
        // Ranks 1, 2.5, 2.5, 4 against 1, 3, 2, 4.
        assertThat(Ranks.spearman(new double[] {1, 5, 5, 9}, new double[] {0, 2, 1, 3}))
                .isCloseTo(4.5 / Math.sqrt(4.5 * 5), within(1e-12));
    }

    @Test
    void kendallEqualsTheCountOverAllPairs() {
        Random random = new Random(1);
        for (int trial = 0; trial < 50; trial++) {
            double[] x = random.ints(30, 0, 6).asDoubleStream().toArray();
            double[] y = random.ints(30, 0, 9).asDoubleStream().toArray();
            double balance = 0;
            double untiedX = 0;
            double untiedY = 0;
            for (int i = 0; i < x.length; i++) {
                for (int j = 0; j < i; j++) {
                    balance += Math.signum(x[i] - x[j]) * Math.signum(y[i] - y[j]);
                    untiedX += x[i] != x[j] ? 1 : 0;
                    untiedY += y[i] != y[j] ? 1 : 0;
                }
            }
            assertThat(Ranks.kendall(x, y)).isCloseTo(balance / Math.sqrt(untiedX * untiedY), within(1e-12));
        }
    }

    @Test
    void intervalsTellGeneratedSignalFromNoise() {
        Correlation signal = Correlation.of(generated(1), 300, 0.95, 1);
        Correlation noise = Correlation.of(generated(0), 300, 0.95, 1);

        assertThat(signal.spearman().low()).isBetween(0.7, signal.spearman().value());
        assertThat(signal.kendall().high()).isBetween(signal.kendall().value(), 1.0);
        assertThat(noise.spearman().low()).isNegative();
        assertThat(noise.spearman().high()).isPositive();
    }

    @Test
    void constantRatingsHaveNoCorrelation() {
        Correlation correlation = Correlation.of(List.of(new Item("a", 0.1, 3), new Item("b", 0.2, 3)), 10, 0.95, 1);

        assertThat(correlation.spearman().value()).isNaN();
        assertThat(correlation.kendall().low()).isNaN();
    }

    private static List<Item> generated(double signal) {
        Random random = new Random(2);
        return IntStream.range(0, 100)
                .mapToObj(i -> new Item("d" + i / 4, i / 100.0, signal * i / 100 + 0.1 * random.nextGaussian()))
                .toList();
    }
}
