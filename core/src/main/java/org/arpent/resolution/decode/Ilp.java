package org.arpent.resolution.decode;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.arpent.support.progress.Interruption;

/**
 * Finds the partition with the highest sum of scores within entities, by integer linear programming with transitivity
 * (Denis and Baldridge 2009). The problem is first made small: it falls into components, and within those some pairs
 * can be proved to belong together.
 */
final class Ilp {
    private Ilp() {}

    /** What is not solved within the limit is agglomerated greedily, with a warning. */
    static void cluster(ClusterGraph graph, Duration limit, Consumer<String> warnings) {
        List<ClusterGraph> parts = graph.components().stream()
                .flatMap(component -> reduce(component).components().stream())
                .sorted(Comparator.comparingInt(part -> part.nodes().size()))
                .toList();
        long deadline = System.nanoTime() + limit.toNanos();
        int unsolved = 0;
        for (ClusterGraph part : parts) {
            Interruption.check();
            if (!new IntegerProgram(part).solve(deadline)) {
                part.agglomerate(1);
                unsolved++;
            }
        }
        if (unsolved > 0) {
            warnings.accept("the ILP decoder fell back to greedy merging for " + unsolved + " of " + parts.size()
                    + " groups of mentions, too large to solve in " + limit.toSeconds() + " s");
        }
    }

    /** Joins groups that some best partition has together. */
    private static ClusterGraph reduce(ClusterGraph graph) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int node : graph.nodes()) {
                Map<Integer, Double> edges = graph.edges(node);
                int heaviest = edges.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(node);
                if (graph.weight(node, heaviest) > 0 && belongTogether(graph, node, heaviest)) {
                    graph.join(heaviest, node);
                    changed = true;
                }
            }
        }
        return graph;
    }

    /**
     * Were the two apart, moving a to b's entity would gain at least w(a, b) - Σ |w(a, x)|. That move and its converse
     * would together gain at least 2 w(a, b) - Σ |w(a, x) - w(b, x)|. So if either is not negative, nothing is lost.
     */
    private static boolean belongTogether(ClusterGraph graph, int a, int b) {
        double ties = 0;
        double differences = 0;
        for (Map.Entry<Integer, Double> edge : graph.edges(a).entrySet()) {
            if (edge.getKey() != b) {
                ties += Math.abs(edge.getValue());
                differences += Math.abs(edge.getValue() - graph.weight(b, edge.getKey()));
            }
        }
        for (Map.Entry<Integer, Double> edge : graph.edges(b).entrySet()) {
            if (edge.getKey() != a && !graph.edges(a).containsKey(edge.getKey())) {
                differences += Math.abs(edge.getValue());
            }
        }
        return graph.weight(a, b) >= Math.min(ties, differences / 2);
    }
}
