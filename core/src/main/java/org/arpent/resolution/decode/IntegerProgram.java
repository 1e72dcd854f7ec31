package org.arpent.resolution.decode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.ojalgo.optimisation.Expression;
import org.ojalgo.optimisation.ExpressionsBasedModel;
import org.ojalgo.optimisation.Optimisation;
import org.ojalgo.optimisation.Variable;
import org.ojalgo.optimisation.integer.IntegerStrategy;
import org.ojalgo.type.context.NumberContext;

/**
 * The integer program of one graph. A variable says whether an edge goes against its sign, at the cost of its weight.
 * Transitivity says that no cycle has exactly one edge between entities; only the cycles that a solution breaks are
 * added, and the program is solved again. For one thread.
 */
final class IntegerProgram {
    /** Beyond this many constraints the solver takes far more memory, and minutes. */
    private static final int MOST_CYCLES = 2000;

    private final ClusterGraph graph;
    // Each begins with the edge that was left out though the others joined its ends.
    private final List<List<Edge>> cycles = new ArrayList<>();
    private final Set<Edge> reversed = new HashSet<>();

    private record Edge(int low, int high) {
        static Edge of(int a, int b) {
            return new Edge(Math.min(a, b), Math.max(a, b));
        }
    }

    IntegerProgram(ClusterGraph graph) {
        this.graph = graph;
    }

    /** Joins the groups of a best partition and returns true; or changes nothing, if the deadline comes first. */
    boolean solve(long deadline) {
        while (addBrokenCycles()) {
            long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
            if (left <= 0 || cycles.size() > MOST_CYCLES || !optimise(left)) {
                return false;
            }
        }
        List<Set<Integer>> entities = new ArrayList<>();
        Set<Integer> placed = new HashSet<>();
        for (int node : graph.nodes()) {
            if (!placed.contains(node)) {
                entities.add(pathsFrom(node).keySet());
                placed.addAll(entities.get(entities.size() - 1));
            }
        }
        for (Set<Integer> entity : entities) {
            int first = entity.iterator().next();
            entity.stream().skip(1).forEach(other -> graph.join(first, other));
        }
        return true;
    }

    private boolean isWithin(Edge edge) {
        return graph.weight(edge.low, edge.high) > 0 != reversed.contains(edge);
    }

    /** For each node that the solution joins to the start, the one before it on a shortest way there. */
    private Map<Integer, Integer> pathsFrom(int start) {
        Map<Integer, Integer> previous = new LinkedHashMap<>(Map.of(start, start));
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int node = queue.remove();
            for (int other : graph.edges(node).keySet()) {
                if (!previous.containsKey(other) && isWithin(Edge.of(node, other))) {
                    previous.put(other, node);
                    queue.add(other);
                }
            }
        }
        return previous;
    }

    private boolean addBrokenCycles() {
        int before = cycles.size();
        for (int start : graph.nodes()) {
            List<Integer> apart = graph.edges(start).keySet().stream()
                    .filter(end -> end > start && !isWithin(Edge.of(start, end)))
                    .toList();
            Map<Integer, Integer> previous =
                    apart.isEmpty() || cycles.size() > MOST_CYCLES ? Map.of() : pathsFrom(start);
            for (int end : apart.stream().filter(previous::containsKey).toList()) {
                List<Edge> cycle = new ArrayList<>(List.of(Edge.of(start, end)));
                for (int at = end; at != start; ) {
                    int next = Objects.requireNonNull(previous.get(at));
                    cycle.add(Edge.of(at, next));
                    at = next;
                }
                cycles.add(cycle);
            }
        }
        return cycles.size() > before;
    }

    /** With x for "within an entity", each cycle has (1 - x) of its first edge ≤ Σ (1 - x) of the others. */
    private boolean optimise(long milliseconds) {
        ExpressionsBasedModel model = new ExpressionsBasedModel();
        model.options.time_abort = milliseconds;
        model.options.time_suffice = milliseconds;
        model.options.integer(IntegerStrategy.DEFAULT.withParallelism(() -> 1).withGapTolerance(NumberContext.of(9)));
        Map<Edge, Variable> variables = new HashMap<>();
        for (List<Edge> cycle : cycles) {
            Expression constraint = model.addExpression();
            int constant = 0;
            for (int i = 0; i < cycle.size(); i++) {
                double weight = graph.weight(cycle.get(i).low, cycle.get(i).high);
                Variable variable = variables.computeIfAbsent(
                        cycle.get(i), edge -> model.addVariable().binary().weight(Math.abs(weight)));
                int side = i == 0 ? -1 : 1;
                constraint.set(variable, weight > 0 ? side : -side);
                constant += weight > 0 ? 0 : side;
            }
            constraint.lower(-constant);
        }
        long start = System.nanoTime();
        Optimisation.Result result = model.minimise();
        reversed.clear();
        // A solver that ran out of time may call the best that it had seen optimal.
        if (!result.getState().isOptimal()
                || TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) >= milliseconds) {
            return false;
        }
        variables.forEach((edge, variable) -> {
            if (result.doubleValue(model.indexOf(variable)) > 0.5) {
                reversed.add(edge);
            }
        });
        return true;
    }
}
