package org.arpent.assignment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/**
 * A one-to-one pairing of rows and columns of greatest total weight, in a sparse table.
 *
 * <p>This is the Hungarian method by shortest augmenting paths. Each row has a private column of weight 0 that stands
 * for staying unpaired, so a search ends near its row and touches only the entries on its way. Of equally good
 * choices, a row takes the first free column, and an earlier row keeps its column.
 */
public final class Assignment {
    /** The column of a row that stays unpaired. */
    public static final int NONE = -1;

    /** An entry of the table. Entries that are not given weigh 0, and a weight of 0 never makes a pair. */
    public record Edge(int row, int column, double weight) {}

    private record Reach(double distance, boolean taken, int column) implements Comparable<Reach> {
        @Override
        public int compareTo(Reach other) {
            if (distance != other.distance) {
                return distance < other.distance ? -1 : 1;
            }
            return taken != other.taken ? Boolean.compare(taken, other.taken) : Integer.compare(column, other.column);
        }
    }

    private final int rows;
    private final int columns;
    private final int[] firstEdge;
    private final Edge[] edges;
    private final int[] columnOf;
    private final int[] rowOf;
    private final double[] profit;
    private final double[] price;
    private final double[] distance;
    private final int[] reachedFrom;
    private final int[] reachedIn;
    private final int[] settledIn;

    private Assignment(int rows, int columns, List<Edge> table) {
        this.rows = rows;
        this.columns = columns;
        firstEdge = new int[rows + 1];
        for (Edge edge : table) {
            firstEdge[edge.row + 1]++;
        }
        for (int row = 0; row < rows; row++) {
            firstEdge[row + 1] += firstEdge[row];
        }
        edges = new Edge[table.size()];
        int[] next = firstEdge.clone();
        for (Edge edge : table) {
            edges[next[edge.row]++] = edge;
        }
        columnOf = new int[rows];
        profit = new double[rows];
        rowOf = new int[columns + rows];
        price = new double[rowOf.length];
        distance = new double[rowOf.length];
        reachedFrom = new int[rowOf.length];
        reachedIn = new int[rowOf.length];
        settledIn = new int[rowOf.length];
        for (int[] unset : List.of(columnOf, rowOf, reachedIn, settledIn)) {
            Arrays.fill(unset, NONE);
        }
    }

    /** The column of each row, or {@link #NONE}. */
    public static int[] solve(int rows, int columns, List<Edge> edges) {
        Assignment assignment = new Assignment(rows, columns, edges);
        for (int row = 0; row < rows; row++) {
            assignment.augment(row);
        }
        int[] result = assignment.columnOf;
        Arrays.setAll(result, row -> result[row] < columns ? result[row] : NONE);
        return result;
    }

    /** Dijkstra's search for a free column, over the slack {@code profit + price - weight} of each entry. */
    private void augment(int start) {
        PriorityQueue<Reach> queue = new PriorityQueue<>();
        List<Integer> settled = new ArrayList<>();
        scan(start, start, 0, queue);
        int column = queue.remove().column;
        while (rowOf[column] != NONE) {
            if (settledIn[column] != start) {
                settledIn[column] = start;
                settled.add(column);
                scan(start, rowOf[column], distance[column], queue);
            }
            column = queue.remove().column;
        }
        double length = distance[column];
        profit[start] -= length;
        for (int passed : settled) {
            price[passed] += length - distance[passed];
            profit[rowOf[passed]] -= length - distance[passed];
        }
        while (column != NONE) {
            int row = reachedFrom[column];
            int released = columnOf[row];
            rowOf[column] = row;
            columnOf[row] = column;
            column = released;
        }
    }

    private void scan(int start, int row, double base, PriorityQueue<Reach> queue) {
        for (int at = firstEdge[row]; at < firstEdge[row + 1]; at++) {
            Edge edge = edges[at];
            if (edge.weight > 0) {
                reach(start, row, edge.column, base + profit[row] + price[edge.column] - edge.weight, queue);
            }
        }
        // Private columns are numbered backwards, so that in a tie the later row is the one to stay unpaired.
        int unpaired = columns + rows - 1 - row;
        reach(start, row, unpaired, base + profit[row] + price[unpaired], queue);
    }

    private void reach(int start, int row, int column, double length, PriorityQueue<Reach> queue) {
        if (settledIn[column] != start && (reachedIn[column] != start || length < distance[column])) {
            reachedIn[column] = start;
            distance[column] = length;
            reachedFrom[column] = row;
            queue.add(new Reach(length, rowOf[column] != NONE, column));
        }
    }
}
