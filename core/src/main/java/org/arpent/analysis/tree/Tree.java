package org.arpent.analysis.tree;

import java.util.Arrays;

/** The dependency trees of a whole document, over word positions. A root's head is -1. */
public final class Tree {
    private static final int[] LEAF = {};

    private final int[] heads;
    private final int[][] children;
    private final int[] depths;
    private final int[] starts;
    private final int[] ends;

    /** A word that no root leads to, as in a cycle, is taken for a root. */
    Tree(int[] givenHeads) {
        int size = givenHeads.length;
        heads = givenHeads.clone();
        depths = new int[size];
        int[][] given = childrenOf(heads);
        int[] order = topDown(given);
        boolean cyclic = order.length < size;
        if (cyclic) {
            Arrays.setAll(heads, word -> depths[word] == 0 ? -1 : heads[word]);
        }
        children = cyclic ? childrenOf(heads) : given;
        starts = new int[size];
        ends = new int[size];
        Arrays.setAll(starts, word -> word);
        Arrays.setAll(ends, word -> word + 1);
        for (int i = order.length - 1; i >= 0; i--) {
            int word = order[i];
            int head = heads[word];
            if (head >= 0) {
                starts[head] = Math.min(starts[head], starts[word]);
                ends[head] = Math.max(ends[head], ends[word]);
            }
        }
    }

    private static int[][] childrenOf(int[] heads) {
        int[] counts = new int[heads.length];
        Arrays.stream(heads).filter(head -> head >= 0).forEach(head -> counts[head]++);
        int[][] children = new int[heads.length][];
        Arrays.setAll(children, word -> counts[word] == 0 ? LEAF : new int[counts[word]]);
        for (int word = heads.length - 1; word >= 0; word--) {
            if (heads[word] >= 0) {
                children[heads[word]][--counts[heads[word]]] = word;
            }
        }
        return children;
    }

    private int[] topDown(int[][] below) {
        int[] queue = new int[heads.length];
        int size = 0;
        for (int word = 0; word < heads.length; word++) {
            if (heads[word] < 0) {
                queue[size++] = word;
            }
        }
        for (int i = 0; i < size; i++) {
            for (int child : below[queue[i]]) {
                depths[child] = depths[queue[i]] + 1;
                queue[size++] = child;
            }
        }
        return Arrays.copyOf(queue, size);
    }

    /** The word's governor; -1 for a root, and for a position outside the document. */
    public int head(int word) {
        return (word < 0 || word >= heads.length) ? -1 : heads[word];
    }

    /** The word's dependents in text order; none for -1. Callers must not change the array. */
    public int[] children(int word) {
        return word < 0 ? LEAF : children[word];
    }

    public int depth(int word) {
        return depths[word];
    }

    /** The first position of the word's subtree. */
    public int start(int word) {
        return starts[word];
    }

    /** The position after the word's subtree. */
    public int end(int word) {
        return ends[word];
    }

    /** Whether a position lies within the bounds of the word's subtree. */
    public boolean covers(int word, int position) {
        return word >= 0 && starts[word] <= position && position < ends[word];
    }
}
