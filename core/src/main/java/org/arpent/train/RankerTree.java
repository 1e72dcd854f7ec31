package org.arpent.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.arpent.decode.Links;
import org.arpent.feature.Entities;
import org.arpent.feature.Pair;
import org.arpent.hierarchy.Counts;
import org.arpent.hierarchy.Indicator;
import org.arpent.hierarchy.Node;
import org.arpent.link.Ranking;

/**
 * The ranker's hierarchy. A node's weights add to its parent's, so a split can do little harm, and the tree is cut
 * only where too few gold links pass to learn from.
 */
final class RankerTree {
    private static final int LEAST_LINKS = 30;

    private final List<Indicator<Pair>> indicators;
    private final Set<Integer> nodes = new TreeSet<>();

    RankerTree(List<Indicator<Pair>> indicators, List<Lesson> lessons) {
        this.indicators = indicators;
        Map<Integer, Counts> support = new HashMap<>();
        for (Lesson lesson : lessons) {
            Pair pair = new Pair(lesson.discourse(), new Entities(lesson.discourse()));
            int[] antecedents = lesson.antecedents();
            for (int right = 0; right < antecedents.length; right++) {
                if (antecedents[right] >= 0) {
                    count(pair.start(right).next(antecedents[right]), new Counts(1, 0, 0), support);
                }
            }
        }
        support.forEach((node, counts) -> {
            if (counts.tp() >= LEAST_LINKS) {
                nodes.add(node);
            }
        });
    }

    /** The output features of the nodes that remain. */
    Set<Integer> nodes() {
        return nodes;
    }

    private void count(Pair pair, Counts counts, Map<Integer, Counts> totals) {
        int node = Ranking.ROOT;
        totals.merge(node, counts, Counts::plus);
        for (Indicator<Pair> indicator : indicators) {
            node = Ranking.child(node, indicator.valueOf(pair));
            totals.merge(node, counts, Counts::plus);
        }
    }

    /**
     * The tree with the counts of some decisions. A chosen link counts on its own path, and a missed one on the path
     * to the nearest gold antecedent.
     */
    Node counted(List<Lesson> lessons, List<List<Links>> decisions) {
        Map<Integer, Counts> totals = new HashMap<>();
        for (int i = 0; i < lessons.size(); i++) {
            Lesson lesson = lessons.get(i);
            Pair pair = new Pair(lesson.discourse(), new Entities(lesson.discourse()));
            int[] antecedents = lesson.antecedents();
            for (int right = 0; right < antecedents.length; right++) {
                Links links = decisions.get(i).get(right);
                int chosen = links.best() < 0 ? -1 : links.candidates()[links.best()];
                boolean correct = chosen >= 0 && lesson.corefer(chosen, right);
                if (chosen >= 0) {
                    count(pair.start(right).next(chosen), correct ? new Counts(1, 0, 0) : new Counts(0, 1, 0), totals);
                }
                if (!correct && antecedents[right] >= 0) {
                    count(pair.start(right).next(antecedents[right]), new Counts(0, 0, 1), totals);
                }
            }
        }
        return node("", Ranking.ROOT, 0, totals);
    }

    private Node node(String value, int feature, int depth, Map<Integer, Counts> totals) {
        List<Node> children = new ArrayList<>();
        for (String next : depth < indicators.size() ? indicators.get(depth).values() : List.<String>of()) {
            if (nodes.contains(Ranking.child(feature, next))) {
                children.add(node(next, Ranking.child(feature, next), depth + 1, totals));
            }
        }
        String indicator = children.isEmpty() ? "" : indicators.get(depth).name();
        return new Node(value, totals.getOrDefault(feature, Counts.ZERO), indicator, children);
    }
}
