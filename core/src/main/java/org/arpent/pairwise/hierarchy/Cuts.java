package org.arpent.pairwise.hierarchy;

import java.util.List;
import java.util.function.BiPredicate;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;

/** Chooses the subtree whose leaves classify best. A node keeps all its children or none, and always its own counts. */
public final class Cuts {
    private Cuts() {}

    /** Algorithm 1 of Lassalle and Denis 2013: children stay only where their pooled F1 is strictly higher. */
    public static Node greedy(Node tree) {
        return cut(tree, (pooled, own) -> Ratio.F1.surplus(pooled, own) > 0);
    }

    /**
     * A cut that no other beats. Algorithm 1 can miss it, since what is best for a subtree alone need not be best for
     * the sum. For a trial value f, the additive N - f D is maximised bottom-up; f becomes the ratio reached, until it
     * stays (Dinkelbach's method).
     */
    public static Node exact(Node tree, Ratio ratio) {
        Node best = withChildren(tree, List.of());
        while (true) {
            LinkCounts trial = best.pooled();
            Node next = cut(tree, (pooled, own) -> ratio.surplus(pooled, trial) > ratio.surplus(own, trial));
            if (ratio.surplus(next.pooled(), trial) <= 0) {
                return best;
            }
            best = next;
        }
    }

    private static Node cut(Node node, BiPredicate<LinkCounts, LinkCounts> childrenWin) {
        Node split = withChildren(
                node,
                node.children().stream().map(child -> cut(child, childrenWin)).toList());
        return childrenWin.test(split.pooled(), node.counts()) ? split : withChildren(node, List.of());
    }

    private static Node withChildren(Node node, List<Node> children) {
        return new Node(node.value(), node.counts(), children.isEmpty() ? "" : node.indicator(), children);
    }
}
