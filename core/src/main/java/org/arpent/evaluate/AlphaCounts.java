package org.arpent.evaluate;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arpent.metric.Masi;

/**
 * The sums from which Krippendorff's alpha with the MASI distance follows. They add up over documents and entities,
 * which makes a bootstrap cheap.
 *
 * <p>An item is a mention that m &ge; 2 annotators marked, and each of them gives it a label: the other mentions of its
 * entity. With n labels in all, alpha is 1 - D<sub>o</sub> / D<sub>e</sub>. D<sub>o</sub> is the sum of the distances
 * between the labels of each item, divided by m - 1, over n. D<sub>e</sub> is the mean distance between any two labels.
 *
 * @param labels n
 * @param empty how many labels are the empty set, as a singleton's is
 * @param observed n times D<sub>o</sub>
 * @param similarity the sum of 1 - distance over the ordered pairs of labels that have a mention in common
 */
record AlphaCounts(double labels, double empty, double observed, double similarity) {
    static final AlphaCounts NONE = new AlphaCounts(0, 0, 0, 0);

    /**
     * The counts of each entity that holds an item, with those that match it among the other annotators. The time
     * is linear in the mentions, since only the labels of entities that overlap are at a distance below 1.
     */
    static List<AlphaCounts> byEntity(AnnotatorTable table) {
        List<int[]> numbers = table.numbers();
        List<int[]> items = table.entities().stream()
                .map(own ->
                        own.stream().mapToInt(entity -> items(entity, table)).toArray())
                .toList();
        Map<Integer, AlphaCounts> counts = new TreeMap<>();
        for (int annotator = 0; annotator < table.annotators(); annotator++) {
            List<List<Integer>> own = table.entities().get(annotator);
            for (int entity = 0; entity < own.size(); entity++) {
                if (items.get(annotator)[entity] > 0) {
                    counts.merge(
                            numbers.get(annotator)[entity],
                            ofEntity(annotator, entity, table, items),
                            AlphaCounts::plus);
                }
            }
        }
        return List.copyOf(counts.values());
    }

    private static int items(List<Integer> mentions, AnnotatorTable table) {
        return (int)
                mentions.stream().filter(mention -> table.votes(mention) > 1).count();
    }

    /** The labels that one entity gives, each against all others. */
    private static AlphaCounts ofEntity(int annotator, int index, AnnotatorTable table, List<int[]> items) {
        List<Integer> entity = table.entities().get(annotator).get(index);
        double ownItems = items.get(annotator)[index];
        int size = entity.size() - 1;
        double observed = 0;
        double similarity = ownItems * (ownItems - 1) * overlapping(size, size, size - 1);
        for (int other = 0; other < table.annotators(); other++) {
            Map<Integer, List<Integer>> pieces = other == annotator ? Map.of() : table.pieces(entity, other);
            for (Map.Entry<Integer, List<Integer>> piece : pieces.entrySet()) {
                int otherSize = table.entities().get(other).get(piece.getKey()).size() - 1;
                int shared = piece.getValue().size();
                double distance =
                        1 - Masi.similarity(size, otherSize, shared - 1L).doubleValue();
                for (int mention : piece.getValue()) {
                    observed += distance / (table.votes(mention) - 1);
                }
                // Two labels share what their entities do, less each of their own mentions that both entities hold.
                double onlyHere = ownItems - shared;
                double onlyThere = items.get(other)[piece.getKey()] - (double) shared;
                similarity += onlyHere * onlyThere * overlapping(size, otherSize, shared)
                        + shared * (1 + onlyHere + onlyThere) * overlapping(size, otherSize, shared - 1)
                        + shared * (shared - 1.0) * overlapping(size, otherSize, shared - 2);
            }
        }
        return new AlphaCounts(ownItems, size == 0 ? ownItems : 0, observed, similarity);
    }

    /** The similarity of two labels if they share a mention; else 0, also where no two labels have these sizes. */
    private static double overlapping(int a, int b, int shared) {
        return shared > 0 && shared <= Math.min(a, b)
                ? Masi.similarity(a, b, shared).doubleValue()
                : 0;
    }

    AlphaCounts plus(AlphaCounts other) {
        return new AlphaCounts(
                labels + other.labels, empty + other.empty, observed + other.observed, similarity + other.similarity);
    }

    /** NaN without items. If all labels are empty, D<sub>e</sub> is 0, and alpha is taken to be 1, as NLTK does. */
    double alpha() {
        if (labels == empty) {
            return labels == 0 || observed > 0 ? Double.NaN : 1;
        }
        double expected = 1 - (similarity + empty * (empty - 1)) / (labels * (labels - 1));
        // Only a resample of very few entities can expect no disagreement.
        return expected > 0 ? 1 - observed / labels / expected : Double.NaN;
    }
}
