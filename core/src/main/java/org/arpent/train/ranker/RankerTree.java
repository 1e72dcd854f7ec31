package org.arpent.train.ranker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.arpent.inspect.LinkCounts;
import org.arpent.inspect.Node;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.ranker.Ranking;
import org.arpent.train.data.LabelledCandidates;

/**
 * The ranker's hierarchy. A node's weights add to its parent's, so a split can do little harm, and the tree is cut
 * only where too few gold links pass to learn from.
 */
final class RankerTree {
    private static final int LEAST_LINKS = 30;

    private final List<Indicator<Pair>> indicators;
    private final Set<Integer> nodes = new TreeSet<>();

    RankerTree(List<Indicator<Pair>> indicators, List<LabelledCandidates> labelledDocuments) {
        this.indicators = indicators;
        Map<Integer, LinkCounts> support = new HashMap<>();
        for (LabelledCandidates labelled : labelledDocuments) {
            Pair pair = new Pair(labelled.mentions(), new EntitiesSoFar(labelled.mentions()));
            int[] antecedents = labelled.antecedents();
            for (int right = 0; right < antecedents.length; right++) {
                if (antecedents[right] >= 0) {
                    count(pair.start(right).next(antecedents[right]), new LinkCounts(1, 0, 0), support);
                }
            }
        }
        support.forEach((node, counts) -> {
            if (counts.tp() >= LEAST_LINKS) {
                nodes.add(node);
            }
        });
    }

    /** The hierarchy of a trained ranker. */
    RankerTree(List<Indicator<Pair>> indicators, Node root) {
        this.indicators = indicators;
        add(root, Ranking.ROOT);
    }

    private void add(Node node, int feature) {
        nodes.add(feature);
        node.children().forEach(child -> add(child, Ranking.child(feature, child.value())));
    }

    /** The output features of the nodes that remain. */
    Set<Integer> nodes() {
        return nodes;
    }

    private void count(Pair pair, LinkCounts counts, Map<Integer, LinkCounts> totals) {
        int node = Ranking.ROOT;
        totals.merge(node, counts, LinkCounts::plus);
        for (Indicator<Pair> indicator : indicators) {
            node = Ranking.child(node, indicator.valueOf(pair));
            totals.merge(node, counts, LinkCounts::plus);
        }
    }

    /**
     * The tree with the counts of some decisions. A chosen link counts on its own path, and a missed one on the path
     * to the nearest gold antecedent.
     */
    Node counted(List<LabelledCandidates> labelledDocuments, List<List<CandidateScores>> decisions) {
        Map<Integer, LinkCounts> totals = new HashMap<>();
        for (int i = 0; i < labelledDocuments.size(); i++) {
            LabelledCandidates labelled = labelledDocuments.get(i);
            Pair pair = new Pair(labelled.mentions(), new EntitiesSoFar(labelled.mentions()));
            int[] antecedents = labelled.antecedents();
            for (int right = 0; right < antecedents.length; right++) {
                CandidateScores links = decisions.get(i).get(right);
                int chosen = links.best() < 0 ? -1 : links.candidates()[links.best()];
                boolean correct = chosen >= 0 && labelled.corefer(chosen, right);
                if (chosen >= 0) {
                    count(
                            pair.start(right).next(chosen),
                            correct ? new LinkCounts(1, 0, 0) : new LinkCounts(0, 1, 0),
                            totals);
                }
                if (!correct && antecedents[right] >= 0) {
                    count(pair.start(right).next(antecedents[right]), new LinkCounts(0, 0, 1), totals);
                }
            }
        }
        return node("", Ranking.ROOT, 0, totals);
    }

    private Node node(String value, int feature, int depth, Map<Integer, LinkCounts> totals) {
        List<Node> children = new ArrayList<>();
        for (String next : depth < indicators.size() ? indicators.get(depth).values() : List.<String>of()) {
            if (nodes.contains(Ranking.child(feature, next))) {
                children.add(node(next, Ranking.child(feature, next), depth + 1, totals));
            }
        }
        String indicator = children.isEmpty() ? "" : indicators.get(depth).name();
        return new Node(value, totals.getOrDefault(feature, LinkCounts.ZERO), indicator, children);
    }
}
