package org.arpent.analysis.syntax.parse;

import org.jspecify.annotations.Nullable;

/**
 * A word on the parser's stack or at the front of its buffer, with what features ask of its dependents so far.
 *
 * @param label the relation to its head, which is the word below it on the stack; {@link #FREE} if it has none yet
 * @param start the index of the first word under it
 * @param marker the hash of its nearest preposition, subordinator or conjunction, or 0
 * @param below the rest of the stack
 */
record Subtree(
        int index,
        int word,
        int category,
        int label,
        int start,
        int marker,
        Dependents left,
        Dependents right,
        @Nullable Subtree below) {
    static final int FREE = -1;

    /** What features see where there is no word. */
    static final Subtree NONE = leaf(-1, -1, -1);

    /**
     * The dependents on one side of a word.
     *
     * @param labels the set of their relations, as bits
     * @param word the outermost one, which also has the {@code category} and the {@code label}
     * @param innerCategory that of the one before it, which also has the {@code innerLabel}
     */
    record Dependents(long labels, int word, int category, int label, int innerCategory, int innerLabel) {
        static final Dependents EMPTY = new Dependents(0, -1, -1, -1, -1, -1);

        Dependents with(Subtree dependent, int relation) {
            return new Dependents(
                    labels | (1L << relation), dependent.word, dependent.category, relation, category, label);
        }

        int labelSet() {
            return (int) ((labels * 0x9e3779b97f4a7c15L) >>> 32);
        }
    }

    static Subtree leaf(int index, int word, int category) {
        return new Subtree(index, word, category, FREE, index, 0, Dependents.EMPTY, Dependents.EMPTY, null);
    }

    boolean exists() {
        return index >= 0;
    }

    boolean isAttached() {
        return label != FREE;
    }

    /** Whether it is the same word, with the same category and relation. */
    boolean hasRoleOf(Subtree other) {
        return index == other.index && category == other.category && label == other.label;
    }

    /** The next word down the stack, or {@link #NONE}. */
    Subtree under() {
        return below == null ? NONE : below;
    }

    Subtree withLeft(Subtree dependent, int relation, boolean marks) {
        int newMarker = marks && marker == 0 ? dependent.word : marker;
        return new Subtree(
                index, word, category, label, dependent.start, newMarker, left.with(dependent, relation), right, below);
    }

    Subtree withRight(Subtree dependent, int relation, boolean marks) {
        int newMarker = marks && marker == 0 ? dependent.word : marker;
        return new Subtree(
                index, word, category, label, start, newMarker, left, right.with(dependent, relation), below);
    }

    Subtree pushedOn(Subtree stack, int relation) {
        return new Subtree(index, word, category, relation, start, marker, left, right, stack);
    }
}
