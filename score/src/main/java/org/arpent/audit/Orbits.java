package org.arpent.audit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The ordered pairs of partitions, sorted into those that a renaming of mentions turns into each other. No score can
 * tell such pairs apart, so one stands for all: at 8 mentions, some 900 pairs stand for 17 million.
 */
final class Orbits {
    /** The partitions a and b, by number, and how many pairs they stand for. */
    record Pair(int a, int b, long weight) {}

    private final AllPartitions universe;
    private final List<Pair> pairs = new ArrayList<>();

    /** For each partition, the row of its shape: the orbit of the shape's standard partition with each partition. */
    private final int[][] rows;

    Orbits(AllPartitions universe) {
        this.universe = universe;
        rows = new int[universe.size()][];
        Map<Integer, List<Integer>> shapes = new TreeMap<>();
        for (int p = 0; p < universe.size(); p++) {
            int standard = universe.rename(p, universe.standardOrder(p));
            shapes.computeIfAbsent(standard, s -> new ArrayList<>()).add(p);
        }
        shapes.forEach((standard, members) -> {
            int[] row = sort(standard, members.size());
            members.forEach(member -> rows[member] = row);
        });
    }

    /** Sorts all partitions b by the renamings that leave a in place. */
    private int[] sort(int a, long shapeSize) {
        List<int[]> symmetries = universe.symmetries(a);
        int[] row = new int[universe.size()];
        Arrays.fill(row, -1);
        Deque<Integer> pending = new ArrayDeque<>();
        for (int b = 0; b < row.length; b++) {
            if (row[b] >= 0) {
                continue;
            }
            row[b] = pairs.size();
            pending.add(b);
            int size = 0;
            for (; !pending.isEmpty(); size++) {
                int member = pending.remove();
                for (int[] symmetry : symmetries) {
                    int image = universe.rename(member, symmetry);
                    if (row[image] < 0) {
                        row[image] = pairs.size();
                        pending.add(image);
                    }
                }
            }
            pairs.add(new Pair(a, b, shapeSize * size));
        }
        return row;
    }

    /** One pair of each orbit. An orbit's number is its index here. */
    List<Pair> pairs() {
        return pairs;
    }

    /** The orbit of (a, b) for every b. */
    int[] row(int a) {
        int[] order = universe.standardOrder(a);
        int[] standard = rows[a];
        if (universe.rename(a, order) == a) {
            return standard;
        }
        int[] row = new int[standard.length];
        Arrays.setAll(row, b -> standard[universe.rename(b, order)]);
        return row;
    }
}
