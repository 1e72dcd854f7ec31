package org.arpent.pairwise.hierarchy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.arpent.learn.PassiveAggressive;

/**
 * Trains hierarchies on one set of examples, with a classifier and its cross-validated counts at every node. Only
 * nodes that see an example exist, so a level costs one reading of the examples however many nodes it has. Nodes with
 * the same examples are trained once, whichever hierarchy they are in. Thread-safe.
 */
public final class HierarchyTrainer<T> {
    /** A node with fewer positive examples is not worth the search for a split. */
    private static final int LEAST_POSITIVES = 50;

    private final Examples<T> examples;
    private final PassiveAggressive.Settings settings;
    private final FeatureSpace space;
    private final int[] all;
    private final Map<Long, NodeClassifier> classifiers = new ConcurrentHashMap<>();

    public HierarchyTrainer(Examples<T> examples, PassiveAggressive.Settings settings) {
        this.examples = examples;
        this.settings = settings;
        space = FeatureSpace.linear(examples);
        all = IntStream.range(0, examples.size()).toArray();
    }

    /** How many examples there are. */
    public int size() {
        return all.length;
    }

    /**
     * The whole tree in which each level has one indicator (Lassalle and Denis 2013, section 3.2).
     *
     * @param trained receives the number of examples of each node; they add up to {@link #size} for each level
     */
    public Hierarchy<T> product(List<Indicator<T>> sequence, LongConsumer trained) {
        return product(all, sequence, trained);
    }

    private Hierarchy<T> product(int[] rows, List<Indicator<T>> sequence, LongConsumer trained) {
        Hierarchy<T> node = leaf(rows);
        trained.accept(rows.length);
        return sequence.isEmpty()
                ? node
                : split(
                        node,
                        rows,
                        sequence.get(0),
                        part -> product(part, sequence.subList(1, sequence.size()), trained));
    }

    /**
     * A tree grown like a decision tree: each node takes the indicator under which its children's pooled F1 is
     * highest, even if that is below its own, since a later split may pay for it. It is for a cut to decide.
     *
     * @param trained as for {@link #product}
     */
    public Hierarchy<T> grown(int depth, LongConsumer trained) {
        return grown(all, depth, trained);
    }

    private Hierarchy<T> grown(int[] rows, int depth, LongConsumer trained) {
        Hierarchy<T> node = leaf(rows);
        boolean splits = depth > 0 && node.counts().tp() + node.counts().fn() >= LEAST_POSITIVES;
        Indicator<T> best = (splits ? examples.indicators() : List.<Indicator<T>>of())
                .parallelStream()
                        .map(indicator -> split(node, rows, indicator, this::leaf))
                        .filter(trial -> trial.children().size() > 1)
                        .max(Comparator.comparingDouble(
                                trial -> trial.tree().pooled().f1()))
                        .map(Hierarchy::indicator)
                        .orElse(null);
        trained.accept((long) rows.length * (best == null ? depth + 1 : 1));
        return best == null ? node : split(node, rows, best, part -> grown(part, depth - 1, trained));
    }

    /**
     * One classifier over the {@link org.arpent.learn.Products} of the features. With some twenty times as many to
     * add up, it counts on only three of the folds.
     */
    public Hierarchy<T> quadratic(LongConsumer trained) {
        return leaf(NodeClassifier.of(examples, all, FeatureSpace.quadratic(examples), 3, settings, trained));
    }

    private Hierarchy<T> split(
            Hierarchy<T> node, int[] rows, Indicator<T> indicator, Function<int[], Hierarchy<T>> subtree) {
        int[][] groups = examples.split(rows, indicator);
        int[] seen = IntStream.range(0, groups.length)
                .filter(category -> groups[category].length > 0)
                .toArray();
        List<Hierarchy<T>> subtrees = Arrays.stream(seen)
                .parallel()
                .mapToObj(category -> subtree.apply(groups[category]))
                .toList();
        Map<String, Hierarchy<T>> children = new LinkedHashMap<>();
        for (int i = 0; i < seen.length; i++) {
            children.put(indicator.values().get(seen[i]), subtrees.get(i));
        }
        return new Hierarchy<>(node.weights(), node.counts(), children.isEmpty() ? null : indicator, children);
    }

    private Hierarchy<T> leaf(int[] rows) {
        long key = rows.length;
        for (int row : rows) {
            key = (key ^ (key >>> 29) ^ row) * 0x9e3779b97f4a7c15L + 1;
        }
        // Not computeIfAbsent, which would hold a lock for the whole of a training.
        NodeClassifier classifier = classifiers.get(key);
        if (classifier == null) {
            classifier = NodeClassifier.of(examples, rows, space, Examples.FOLDS, settings, share -> {});
            classifiers.put(key, classifier);
        }
        return leaf(classifier);
    }

    private Hierarchy<T> leaf(NodeClassifier classifier) {
        return new Hierarchy<>(classifier.weights(), classifier.counts(), null, Map.of());
    }
}
