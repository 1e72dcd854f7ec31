package org.arpent.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All partitions of n mentions, numbered. Each is a restricted growth string: a mention's label is that of an earlier
 * mention or the next unused one. The label 0, where it is allowed, stands for a mention that is left out.
 */
final class AllPartitions {
    private final int n;
    private final int lowestLabel;
    private final List<int[]> members = new ArrayList<>();

    /** The ways to finish a string from a position, given the highest label before it. */
    private final int[][] endings;

    AllPartitions(int n, Mentions mentions) {
        this.n = n;
        lowestLabel = mentions == Mentions.SAME ? 1 : 0;
        endings = new int[n + 1][n + 2];
        Arrays.fill(endings[n], 1);
        for (int at = n - 1; at >= 0; at--) {
            for (int top = 0; top <= at; top++) {
                endings[at][top] = (top + 1 - lowestLabel) * endings[at + 1][top] + endings[at + 1][top + 1];
            }
        }
        enumerate(new int[n], 0, 0);
    }

    private void enumerate(int[] labels, int at, int top) {
        if (at < n) {
            for (int label = lowestLabel; label <= top + 1; label++) {
                labels[at] = label;
                enumerate(labels, at + 1, Math.max(top, label));
            }
        } else if (top > 0) {
            members.add(labels.clone());
        }
    }

    int size() {
        return members.size();
    }

    Partition partition(int index) {
        return Partition.ofLabels(members.get(index));
    }

    /** The number of a partition once its mentions are renamed: mention i is the one that was {@code order[i]}. */
    int rename(int index, int[] order) {
        int[] labels = members.get(index);
        long renamed = 0; // the new label of each old one, in four bits
        int top = 0;
        int rank = lowestLabel - 1; // the string of zeros, which would come first, is no member
        for (int at = 0; at < n; at++) {
            int old = labels[order[at]];
            int label = (int) (renamed >>> (4 * old)) & 15;
            boolean fresh = label == 0 && old != 0;
            if (fresh) {
                label = top + 1;
                renamed |= (long) label << (4 * old);
            }
            rank += (label - lowestLabel) * endings[at + 1][top];
            top += fresh ? 1 : 0;
        }
        return rank;
    }

    /** The renaming that brings a partition to the one that stands for its shape: entities in a row, largest first. */
    int[] standardOrder(int index) {
        int[] labels = members.get(index);
        int[] sizes = sizes(labels);
        return IntStream.range(0, n)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> labels[i] == 0 ? 0 : -sizes[labels[i]])
                        .thenComparingInt(i -> labels[i]))
                .mapToInt(i -> i)
                .toArray();
    }

    /** Renamings that generate all those which leave a standard partition as it is. */
    List<int[]> symmetries(int standard) {
        int[] labels = members.get(standard);
        int[] sizes = sizes(labels);
        List<int[]> renamings = new ArrayList<>();
        for (int at = 1; at < n; at++) {
            if (labels[at] == labels[at - 1]) {
                renamings.add(swap(at, 1));
            } else if (labels[at] != 0 && sizes[labels[at]] == sizes[labels[at - 1]]) {
                renamings.add(swap(at, sizes[labels[at]]));
            }
        }
        return renamings;
    }

    /** Exchanges the {@code length} mentions before a position with as many from it on. */
    private int[] swap(int at, int length) {
        int[] order = IntStream.range(0, n).toArray();
        for (int i = at; i < at + length; i++) {
            order[i] = i - length;
            order[i - length] = i;
        }
        return order;
    }

    private int[] sizes(int[] labels) {
        int[] sizes = new int[n + 1];
        for (int label : labels) {
            sizes[label]++;
        }
        return sizes;
    }
}
