package org.arpent.pairwise.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.learn.PassiveAggressive.Settings;
import org.junit.jupiter.api.Test;

/** An example is a number, whose features are its three lowest bits. */
class HierarchyTrainerTest {
    private static final Settings SETTINGS = new Settings(3, Double.POSITIVE_INFINITY, true);
    private static final int SIZE = 800;
    private static final Indicator<Integer> NOISE = bit(2);
    private static final Indicator<Integer> FIRST = bit(0);

    private static boolean xor(int number) {
        return (number & 1) != (number >> 1 & 1);
    }

    private static Indicator<Integer> bit(int bit) {
        return new Indicator<>("bit" + bit, List.of("0", "1", "never"), number -> number < 0 ? 2 : number >> bit & 1);
    }

    private static Features features(int number) {
        Features features = new Features();
        for (int bit = 0; bit < 3; bit++) {
            features.add(bit, number >> bit & 1);
        }
        return features;
    }

    private static HierarchyTrainer<Integer> exclusiveOr() {
        Examples<Integer> examples = new Examples<>(List.of(NOISE, FIRST), 1);
        for (int number = 0; number < SIZE; number++) {
            examples.add(number, xor(number), number / 8 % Examples.FOLDS, examples.bag(features(number)));
        }
        return new HierarchyTrainer<>(examples.shuffle(1), SETTINGS);
    }

    @Test
    void aSplitSeparatesWhatOneModelCannot() {
        AtomicLong trained = new AtomicLong();
        Hierarchy<Integer> whole = exclusiveOr().product(List.of(FIRST, NOISE), trained::addAndGet);
        assertThat(trained).hasValue(3 * SIZE);
        assertThat(whole.tree().leaves()).isEqualTo(4);
        assertThat(whole.counts().f1()).isLessThan(0.9);

        Hierarchy<Integer> cut = whole.cut(Cuts::greedy);
        assertThat(cut.tree().leaves()).isEqualTo(2);
        assertThat(cut.tree().pooled()).isEqualTo(new LinkCounts(SIZE / 2, 0, 0));
        assertThat(cut.path(5)).containsExactly("bit0 = 1");
        for (int number = 0; number < 8; number++) {
            assertThat(cut.classifier(number).sum(features(number))[0] > 0).isEqualTo(xor(number));
        }
        assertThat(cut.classifier(-1)).as("a category that training never saw").isSameAs(cut.weights());
    }

    @Test
    void aGrownTreeFindsTheIndicatorThatMatters() {
        Node tree = exclusiveOr().grown(2, rows -> {}).cut(Cuts::greedy).tree();
        assertThat(tree.indicator()).isEqualTo("bit0");
        assertThat(tree.leaves()).isEqualTo(2);
    }

    @Test
    void productsOfFeaturesSeparateItToo() {
        assertThat(exclusiveOr().quadratic(rows -> {}).counts().f1()).isEqualTo(1);
    }

    @Test
    void countsAreOfExamplesThatTheClassifierHasNotSeen() {
        Examples<Integer> examples = new Examples<>(List.of(), 1);
        Random random = new Random(1);
        Features own = new Features();
        for (int number = 0; number < 100; number++) {
            own.clear().add(Hash.of(1, number));
            examples.add(number, number < 40, random.nextInt(Examples.FOLDS), examples.bag(own));
        }
        Hierarchy<Integer> root = new HierarchyTrainer<>(examples.shuffle(1), SETTINGS).product(List.of(), rows -> {});
        assertThat(root.counts()).isEqualTo(new LinkCounts(0, 0, 40));
        assertThat(root.weights().sum(own)[0]).isNegative();
    }

    @Test
    void storedClassifiersMustMatchTheirTree() {
        Hierarchy<Integer> tree = exclusiveOr().product(List.of(FIRST), rows -> {});
        byte[] bytes = tree.toBytes();
        assertThat(Hierarchy.read(tree.tree(), bytes, name -> FIRST).toBytes()).isEqualTo(bytes);
        for (int length = 0; length <= bytes.length + 1; length += length + 1 == bytes.length ? 2 : 1) {
            byte[] damaged = Arrays.copyOf(bytes, length);
            assertThatIllegalArgumentException().isThrownBy(() -> Hierarchy.read(tree.tree(), damaged, name -> FIRST));
        }
    }

    @Test
    void anIndicatorCanBeBinarised() {
        Indicator<Integer> binary = FIRST.binarised("set", List.of("1", "never"));
        assertThat(List.of(0, 1, -1).stream().map(binary::valueOf)).containsExactly("no", "yes", "yes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FIRST.binarised("set", List.of("2")))
                .withMessage("the indicator 'bit0' has no value '2', only 0, 1, never");
    }
}
