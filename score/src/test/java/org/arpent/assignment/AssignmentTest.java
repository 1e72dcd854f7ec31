package org.arpent.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.arpent.assignment.Assignment.Edge;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.MaximumWeightBipartiteMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;

class AssignmentTest {
    @Property(tries = 400)
    void weighsAsMuchAsJGraphTsMatching(
            @ForAll @IntRange(min = 1, max = 25) int rows,
            @ForAll @IntRange(min = 1, max = 25) int columns,
            @ForAll boolean manyTies,
            @ForAll long seed) {
        Random random = new Random(seed);
        double density = random.nextDouble();
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, rows + columns).forEach(graph::addVertex);
        List<Edge> edges = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (random.nextDouble() < density * density) {
                    double weight = manyTies ? 1 + random.nextInt(3) : random.nextDouble();
                    edges.add(new Edge(row, column, weight));
                    graph.setEdgeWeight(graph.addEdge(row, rows + column), weight);
                }
            }
        }

        int[] partner = Assignment.solve(rows, columns, edges);

        List<Edge> chosen =
                edges.stream().filter(e -> partner[e.row()] == e.column()).toList();
        assertThat(Arrays.stream(partner).filter(c -> c != Assignment.NONE))
                .doesNotHaveDuplicates()
                .hasSameSizeAs(chosen);
        double best = new MaximumWeightBipartiteMatching<>(graph, range(0, rows), range(rows, rows + columns))
                .getMatching()
                .getWeight();
        assertThat(chosen.stream().mapToDouble(Edge::weight).sum()).isCloseTo(best, within(1e-9));
    }

    @Test
    void theEarlierWinsATie() {
        assertThat(Assignment.solve(1, 2, List.of(new Edge(0, 1, 1), new Edge(0, 0, 1))))
                .containsExactly(0);
        assertThat(Assignment.solve(2, 1, List.of(new Edge(0, 0, 1), new Edge(1, 0, 1))))
                .containsExactly(0, Assignment.NONE);
    }

    @Test
    void aWeightOfZeroMakesNoPair() {
        assertThat(Assignment.solve(1, 1, List.of(new Edge(0, 0, 0)))).containsExactly(Assignment.NONE);
    }

    private static Set<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().collect(Collectors.toSet());
    }
}
