package org.arpent.analysis.tree;

/**
 * Each word's first dependent in each relation. Features ask for these everywhere, so the answer takes no search: a
 * loop would cost time at each call, and more at each place where the JIT compiler inlines it.
 */
final class FirstChildren {
    /** For each word, a bit for each relation in which it has a dependent. */
    private final long[] present;

    /** Where each word's dependents begin in {@code children}, which has them in the order of those bits. */
    private final int[] starts;

    private final int[] children;

    FirstChildren(Tree tree, Relation[] relations) {
        present = new long[relations.length];
        starts = new int[relations.length + 1];
        children = new int[relations.length];
        for (int word = 0; word < relations.length; word++) {
            file(word, tree.children(word), relations);
        }
    }

    private void file(int word, int[] dependents, Relation[] relations) {
        for (int child : dependents) {
            present[word] |= bit(relations[child]);
        }
        starts[word + 1] = starts[word] + Long.bitCount(present[word]);
        for (int i = dependents.length - 1; i >= 0; i--) {
            children[place(word, relations[dependents[i]])] = dependents[i];
        }
    }

    private static long bit(Relation relation) {
        return 1L << relation.ordinal();
    }

    private int place(int word, Relation relation) {
        return starts[word] + Long.bitCount(present[word] & (bit(relation) - 1));
    }

    /** The dependent; -1 if there is none, and for -1. */
    int of(int word, Relation relation) {
        return word < 0 || (present[word] & bit(relation)) == 0 ? -1 : children[place(word, relation)];
    }
}
