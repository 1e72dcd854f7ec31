package org.arpent.pairwise.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;
import org.junit.jupiter.api.Test;

class CutsTest {
    private static Node node(int tp, int fp, int fn, Node... children) {
        return new Node("v", new LinkCounts(tp, fp, fn), children.length == 0 ? "" : "i", List.of(children));
    }

    @Test
    void algorithm1KeepsChildrenOnlyIfStrictlyBetter() {
        assertThat(Cuts.greedy(node(4, 2, 2, node(2, 1, 1), node(2, 1, 1)))).isEqualTo(node(4, 2, 2));
        // The first child is worse than its parent as it stands, and better once it is split.
        Node split = node(1, 3, 2, node(2, 0, 0), node(1, 0, 0));
        assertThat(Cuts.greedy(node(4, 2, 2, split, node(2, 1, 1, node(0, 0, 3)))))
                .isEqualTo(node(4, 2, 2, split, node(2, 1, 1)));
    }

    @Test
    void algorithm1CanMissTheBestCut() {
        Node tree = node(50, 50, 60, node(10, 30, 0, node(0, 0, 4), node(0, 0, 6)), node(100, 0, 0));
        assertThat(Cuts.greedy(tree).pooled()).isEqualTo(new LinkCounts(110, 30, 0));
        assertThat(Cuts.exact(tree, Ratio.F1).pooled()).isEqualTo(new LinkCounts(100, 0, 10));
    }

    @Test
    void theExactCutIsTheBestOfAllPrunings() {
        Random random = new Random(1);
        int greedyMisses = 0;
        for (int trial = 0; trial < 1500; trial++) {
            Node tree = random(random, 3, trial % 2 == 0 ? 2 : 20);
            List<LinkCounts> all = prunings(tree);
            for (Ratio ratio : Ratio.values()) {
                LinkCounts cut = Cuts.exact(tree, ratio).pooled();
                assertThat(cut).isIn(all);
                assertThat(value(ratio, cut))
                        .isEqualTo(all.stream()
                                .mapToDouble(counts -> value(ratio, counts))
                                .max()
                                .orElseThrow());
            }
            greedyMisses += Cuts.greedy(tree).pooled().f1()
                            < Cuts.exact(tree, Ratio.F1).pooled().f1()
                    ? 1
                    : 0;
        }
        assertThat(greedyMisses).isPositive();
    }

    private static Node random(Random random, int depth, int bound) {
        Node[] children = new Node[depth == 0 ? 0 : random.nextInt(4)];
        for (int i = 0; i < children.length; i++) {
            children[i] = random(random, depth - 1, bound);
        }
        return node(random.nextInt(bound), random.nextInt(bound), random.nextInt(bound), children);
    }

    /** The pooled counts of every subtree in which a node has all its children or none. */
    private static List<LinkCounts> prunings(Node node) {
        List<LinkCounts> sums = node.children().isEmpty() ? List.of() : List.of(LinkCounts.ZERO);
        for (Node child : node.children()) {
            List<LinkCounts> own = prunings(child);
            sums = sums.stream().flatMap(sum -> own.stream().map(sum::plus)).toList();
        }
        List<LinkCounts> all = new ArrayList<>(sums);
        all.add(node.counts());
        return all;
    }

    private static double value(Ratio ratio, LinkCounts counts) {
        return switch (ratio) {
            case F1 -> counts.f1();
            case PRECISION -> (double) counts.tp() / Math.max(1, counts.tp() + counts.fp());
            case RECALL -> (double) counts.tp() / Math.max(1, counts.tp() + counts.fn());
        };
    }
}
