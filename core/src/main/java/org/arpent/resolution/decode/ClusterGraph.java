package org.arpent.resolution.decode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;

/**
 * Groups of mentions, with the sum of the scores between each two. A pair that was not scored counts for nothing. Each
 * group is known by one of its mentions, and joining two merges them in the partition. For one thread.
 */
final class ClusterGraph {
    private final MentionPartition partition;
    private final Map<Integer, Map<Integer, Double>> edges = new TreeMap<>();

    private record Edge(int a, int b, double weight) {}

    private ClusterGraph(MentionPartition partition) {
        this.partition = partition;
    }

    /** The graph of the partition's entities. */
    static ClusterGraph of(List<CandidateScores> links, MentionPartition partition) {
        ClusterGraph graph = new ClusterGraph(partition);
        for (int right = 0; right < links.size(); right++) {
            CandidateScores own = links.get(right);
            for (int i = 0; i < own.scores().length; i++) {
                graph.add(partition.entityOf(own.candidates()[i]), partition.entityOf(right), own.scores()[i]);
            }
        }
        return graph;
    }

    private void add(int a, int b, double weight) {
        if (a != b) {
            edges.computeIfAbsent(a, key -> new HashMap<>()).merge(b, weight, Double::sum);
            edges.computeIfAbsent(b, key -> new HashMap<>()).merge(a, weight, Double::sum);
        }
    }

    /** A new list of the groups, in order. */
    List<Integer> nodes() {
        return new ArrayList<>(edges.keySet());
    }

    /** None once the group has been joined to another. */
    Map<Integer, Double> edges(int node) {
        return edges.getOrDefault(node, Map.of());
    }

    double weight(int a, int b) {
        return edges(a).getOrDefault(b, 0.0);
    }

    /** The parts that positive edges connect. No entity gains by reaching across two of them. */
    List<ClusterGraph> components() {
        Map<Integer, ClusterGraph> owners = new HashMap<>();
        List<ClusterGraph> components = new ArrayList<>();
        for (int start : edges.keySet()) {
            ClusterGraph component = new ClusterGraph(partition);
            List<Integer> members =
                    new ArrayList<>(owners.putIfAbsent(start, component) == null ? List.of(start) : List.of());
            for (int i = 0; i < members.size(); i++) {
                edges(members.get(i)).forEach((other, weight) -> {
                    if (weight > 0 && owners.putIfAbsent(other, component) == null) {
                        members.add(other);
                    }
                });
            }
            if (members.size() > 1) {
                for (int member : members) {
                    Map<Integer, Double> inner = new HashMap<>(edges(member));
                    inner.keySet().removeIf(other -> !component.equals(owners.get(other)));
                    component.edges.put(member, inner);
                }
                components.add(component);
            }
        }
        return components;
    }

    /** Moves the second group into the first. */
    void join(int kept, int absorbed) {
        partition.merge(kept, absorbed);
        Objects.requireNonNull(edges.remove(absorbed)).forEach((other, weight) -> {
            edges(other).remove(absorbed);
            add(kept, other, weight);
        });
    }

    /** Joins the two groups with the highest sum, until no sum is positive or only so many groups are left. */
    void agglomerate(int left) {
        PriorityQueue<Edge> queue = new PriorityQueue<>(Comparator.comparingDouble(edge -> -edge.weight));
        edges.forEach((a, own) -> own.forEach((b, weight) -> {
            if (a < b && weight > 0) {
                queue.add(new Edge(a, b, weight));
            }
        }));
        while (edges.size() > left && !queue.isEmpty()) {
            Edge edge = queue.remove();
            if (weight(edge.a, edge.b) == edge.weight) {
                int kept = edges(edge.a).size() >= edges(edge.b).size() ? edge.a : edge.b;
                int absorbed = edge.a + edge.b - kept;
                List<Integer> changed = List.copyOf(edges(absorbed).keySet());
                join(kept, absorbed);
                for (int other : changed) {
                    if (weight(kept, other) > 0) {
                        queue.add(new Edge(kept, other, weight(kept, other)));
                    }
                }
            }
        }
    }
}
