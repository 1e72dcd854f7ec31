package org.arpent.resolution.decode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a graph in two for as long as the scores across the cut sum to less than nothing, after BestCut (Nicolae and
 * Nicolae 2006). The cuts tried are those of the phases of Stoer and Wagner's algorithm on the positive edges, among
 * which is the minimum cut.
 */
final class MinCut {
    /** A cut takes cubic time, so a larger graph first has its surest groups joined. */
    private static final int LARGEST = 160;

    private final ClusterGraph graph;
    private final List<Integer> nodes;
    private final double[][] weights;

    private MinCut(ClusterGraph graph) {
        this.graph = graph;
        nodes = graph.nodes();
        weights = nodes.stream()
                .map(a -> nodes.stream().mapToDouble(b -> graph.weight(a, b)).toArray())
                .toArray(double[][]::new);
    }

    static void cluster(ClusterGraph graph) {
        for (ClusterGraph component : graph.components()) {
            component.agglomerate(LARGEST);
            for (ClusterGraph part : component.components()) {
                MinCut cutter = new MinCut(part);
                cutter.divide(IntStream.range(0, cutter.nodes.size()).toArray());
            }
        }
    }

    private void divide(int[] members) {
        BitSet side = bestCut(members);
        if (side.isEmpty()) {
            for (int i = 1; i < members.length; i++) {
                graph.join(nodes.get(members[0]), nodes.get(members[i]));
            }
        } else {
            divide(IntStream.of(members).filter(side::get).toArray());
            divide(IntStream.of(members).filter(member -> !side.get(member)).toArray());
        }
    }

    /** One side of the cut with the lowest sum; empty if every cut tried would lose by it. */
    private BitSet bestCut(int[] members) {
        int size = members.length;
        double[][] positiveWeights = new double[size][size];
        List<BitSet> groups = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            groups.add(new BitSet());
            groups.get(i).set(members[i]);
            for (int j = 0; j < size; j++) {
                positiveWeights[i][j] = Math.max(0, weights[members[i]][members[j]]);
            }
        }
        int[] order = IntStream.range(0, size).toArray();
        BitSet best = new BitSet();
        double lowest = Double.MIN_VALUE;
        for (int left = size; left > 1; left--) {
            sortByAdjacency(order, left, positiveWeights);
            int last = order[left - 1];
            int before = order[left - 2];
            double across = across(groups.get(last), members);
            if (across < lowest) {
                lowest = across;
                best = (BitSet) groups.get(last).clone();
            }
            groups.get(before).or(groups.get(last));
            for (int i = 0; i < size; i++) {
                positiveWeights[before][i] += positiveWeights[last][i];
                positiveWeights[i][before] = positiveWeights[before][i];
            }
        }
        return best;
    }

    /** Orders the first groups so that each is the most attracted to those before it. */
    private static void sortByAdjacency(int[] order, int count, double[][] positiveWeights) {
        double[] connectivity = new double[order.length];
        for (int placed = 1; placed < count; placed++) {
            double[] latest = positiveWeights[order[placed - 1]];
            int next = placed;
            for (int i = placed; i < count; i++) {
                connectivity[order[i]] += latest[order[i]];
                next = connectivity[order[i]] > connectivity[order[next]] ? i : next;
            }
            int group = order[next];
            order[next] = order[placed];
            order[placed] = group;
        }
    }

    private double across(BitSet side, int[] members) {
        double sum = 0;
        for (int inside = side.nextSetBit(0); inside >= 0; inside = side.nextSetBit(inside + 1)) {
            for (int member : members) {
                sum += side.get(member) ? 0 : weights[inside][member];
            }
        }
        return sum;
    }
}
