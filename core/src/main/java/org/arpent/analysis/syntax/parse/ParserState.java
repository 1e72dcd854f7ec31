package org.arpent.analysis.syntax.parse;

import org.jspecify.annotations.Nullable;

/**
 * A state of the arc-eager transition system (Nivre 2003), with the move that led to it. States are immutable and
 * share their past. A sentence of n words takes 2n - 1 moves, and always ends as one tree.
 *
 * @param stack its top word, or {@link Subtree#NONE}
 * @param front the first word of the buffer, or {@link Subtree#NONE} at the end
 * @param free how many words on the stack have no head
 * @param label the relation that the move made, if it made one
 * @param runnerUp whether the move brought a word to the front with the tagger's second choice
 */
record ParserState(
        Subtree stack,
        Subtree front,
        int free,
        int score,
        int move,
        int label,
        boolean runnerUp,
        @Nullable ParserState previous) {
    static final int SHIFT = 0;
    static final int REDUCE = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int MOVES = 4;

    static boolean makesArc(int move) {
        return move >= LEFT;
    }

    static boolean advances(int move) {
        return move == SHIFT || move == RIGHT;
    }

    /** Whether a move is possible. The last word may not leave more than one word without a head. */
    boolean allows(int move, int length) {
        boolean last = front.index() == length - 1;
        return switch (move) {
            case SHIFT -> front.exists() && !(last && stack.exists());
            case REDUCE -> stack.isAttached();
            case LEFT -> front.exists() && stack.exists() && !stack.isAttached();
            default -> front.exists() && stack.exists() && !(last && free > 1);
        };
    }

    /** Whether the two agree in what bears most on the next moves: the front, and the top two words of the stack. */
    boolean goesOnLike(ParserState other) {
        return stack.hasRoleOf(other.stack)
                && front.hasRoleOf(other.front)
                && stack.under().hasRoleOf(other.stack.under())
                && free == other.free
                && front.start() == other.front.start()
                && front.left().labels() == other.front.left().labels();
    }

    /** The head of the arc that a move would make. */
    Subtree head(int arc) {
        return arc == LEFT ? front : stack;
    }

    Subtree dependent(int arc) {
        return arc == LEFT ? stack : front;
    }
}
