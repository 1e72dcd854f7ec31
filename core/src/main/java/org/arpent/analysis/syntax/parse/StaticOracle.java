package org.arpent.analysis.syntax.parse;

import java.util.Arrays;
import java.util.List;
import org.arpent.document.Word;

/**
 * The training oracle: it gives the move that leads to a gold tree. Arc-eager moves cannot build crossing arcs, so
 * those are first lifted to a higher head.
 */
public final class StaticOracle {
    /** Longer sentences are not learned from. */
    private static final int LONGEST = 250;

    private final int[] heads;
    private final int[] firstDependents;

    /** For words of which {@link #isTree} holds. */
    StaticOracle(List<Word> words) {
        heads = words.stream().mapToInt(Word::head).toArray();
        for (int crossing = shortestCrossing(); crossing >= 0; crossing = shortestCrossing()) {
            heads[crossing] = heads[heads[crossing]];
        }
        firstDependents = new int[heads.length];
        Arrays.fill(firstDependents, heads.length);
        for (int i = heads.length - 1; i >= 0; i--) {
            if (heads[i] >= 0) {
                firstDependents[heads[i]] = i;
            }
        }
    }

    /** Whether the words have one root that all of them reach, and are few enough to learn from. */
    public static boolean isTree(List<Word> words) {
        if (words.size() > LONGEST
                || words.stream().filter(word -> word.head() == Word.ROOT).count() != 1) {
            return false;
        }
        for (Word word : words) {
            int head = word.head();
            for (int steps = 0; head >= 0 && head < words.size() && steps < words.size(); steps++) {
                head = words.get(head).head();
            }
            if (head != Word.ROOT) {
                return false;
            }
        }
        return true;
    }

    /** The dependent of the shortest arc that spans a word which is not under its head, or -1. */
    private int shortestCrossing() {
        int shortest = -1;
        for (int i = 0; i < heads.length; i++) {
            if (heads[i] >= 0
                    && (shortest < 0 || Math.abs(heads[i] - i) < Math.abs(heads[shortest] - shortest))
                    && !isProjective(i)) {
                shortest = i;
            }
        }
        return shortest;
    }

    private boolean isProjective(int dependent) {
        int head = heads[dependent];
        for (int i = Math.min(head, dependent) + 1; i < Math.max(head, dependent); i++) {
            int ancestor = i;
            while (ancestor >= 0 && ancestor != head) {
                ancestor = heads[ancestor];
            }
            if (ancestor != head) {
                return false;
            }
        }
        return true;
    }

    /** The right move. It reduces as late as it can, when the word that decides is at the front. */
    int move(ParserState state) {
        int s = state.stack().index();
        int n = state.front().index();
        if (n < 0) {
            return ParserState.REDUCE;
        }
        if (s < 0) {
            return ParserState.SHIFT;
        }
        if (heads[s] == n) {
            return ParserState.LEFT;
        }
        if (heads[n] == s) {
            return ParserState.RIGHT;
        }
        return firstDependents[n] < s || (heads[n] >= 0 && heads[n] < s) ? ParserState.REDUCE : ParserState.SHIFT;
    }
}
