package org.arpent.analysis.syntax.parse;

import java.util.Arrays;
import org.arpent.analysis.syntax.tag.Tagging;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.learn.Classifier;

/**
 * Scores and applies the parser's moves in one sentence. It caches the scores that several states of the beam share.
 */
final class Transitions {
    private static final int CACHE_SIZE = 128;

    private final Token[] tokens;
    private final Tagging tagging;
    private final CategoryTraits categories;
    private final ParserFeatures features;
    private final Classifier moves;
    private final Classifier labels;
    private final int[] moveScores = new int[ParserState.MOVES];
    private final int[] labelScores;

    private final long[] pairKeys = new long[CACHE_SIZE];
    private final int[] pairScores = new int[CACHE_SIZE * ParserState.MOVES];
    private final long[] arcKeys = new long[CACHE_SIZE];
    private final int[] arcLabels = new int[CACHE_SIZE];
    private final int[] arcScores = new int[CACHE_SIZE];
    private final int[] runnerUpScores;

    Transitions(Token[] tokens, Tagging tagging, CategoryTraits categories, Classifier moves, Classifier labels) {
        this.tokens = tokens;
        this.tagging = tagging;
        this.categories = categories;
        this.features = new ParserFeatures(tokens, tagging, categories);
        this.moves = moves;
        this.labels = labels;
        this.labelScores = labels.newScores();
        this.runnerUpScores = new int[tokens.length];
        clearCache();
    }

    /** To be called when the weights have changed. */
    void clearCache() {
        Arrays.fill(pairKeys, Long.MIN_VALUE);
        Arrays.fill(arcKeys, Long.MIN_VALUE);
        Arrays.fill(runnerUpScores, Integer.MIN_VALUE);
    }

    int length() {
        return tokens.length;
    }

    ParserFeatures features() {
        return features;
    }

    ParserState start(boolean runnerUp) {
        int score = runnerUp ? runnerUpScore(0) : 0;
        return new ParserState(
                Subtree.NONE, leaf(0, runnerUp), 0, score, ParserState.SHIFT, Subtree.FREE, runnerUp, null);
    }

    private Subtree leaf(int index, boolean runnerUp) {
        return index == tokens.length
                ? Subtree.NONE
                : Subtree.leaf(index, tokens[index].word(), runnerUp ? tagging.second()[index] : tagging.best()[index]);
    }

    boolean hasRunnerUp(int index) {
        return index < tokens.length && tagging.second()[index] >= 0;
    }

    /** What it costs or gains to take the tagger's second choice. Its weights are kept with those of a shift. */
    int runnerUpScore(int index) {
        if (runnerUpScores[index] == Integer.MIN_VALUE) {
            int[] scores = moves.newScores();
            moves.score(features.ofRunnerUp(index), scores);
            runnerUpScores[index] = scores[ParserState.SHIFT];
        }
        return runnerUpScores[index];
    }

    /** The score of each move, valid until the next call. */
    int[] moveScores(ParserState state) {
        Subtree s = state.stack();
        Subtree n = state.front();
        long key = ((s.index() * 8191L + s.category()) << 32) + n.index() * 8191L + n.category();
        int slot = slot(key);
        if (pairKeys[slot] != key) {
            pairKeys[slot] = key;
            moves.score(features.ofPair(s, n), moveScores);
            System.arraycopy(moveScores, 0, pairScores, slot * ParserState.MOVES, ParserState.MOVES);
        }
        moves.score(features.ofStructure(state), moveScores);
        for (int move = 0; move < ParserState.MOVES; move++) {
            moveScores[move] += pairScores[slot * ParserState.MOVES + move];
        }
        return moveScores;
    }

    private static int slot(long key) {
        return (int) ((key * 0x9e3779b97f4a7c15L) >>> 40) & (CACHE_SIZE - 1);
    }

    /** The score of each relation for the arc that a move makes, valid until the next call. */
    int[] labelScores(ParserState state, int move) {
        labels.score(features.ofArc(state, move), labelScores);
        return labelScores;
    }

    int bestLabel(int[] scores) {
        int best = 0;
        for (int label = 1; label < labels.classes(); label++) {
            best = scores[label] > scores[best] ? label : best;
        }
        return best;
    }

    /** Makes a move. An arc takes its best relation, whose score is added to the given one. */
    ParserState apply(ParserState state, int move, boolean runnerUp, int score) {
        if (!ParserState.makesArc(move)) {
            return apply(state, move, Subtree.FREE, runnerUp, score);
        }
        long key = ParserFeatures.arcKey(state, move);
        int slot = slot(key);
        if (arcKeys[slot] != key) {
            arcKeys[slot] = key;
            arcLabels[slot] = bestLabel(labelScores(state, move));
            arcScores[slot] = labelScores[arcLabels[slot]];
        }
        return apply(state, move, arcLabels[slot], runnerUp, score + arcScores[slot]);
    }

    ParserState apply(ParserState state, int move, int label, boolean runnerUp, int score) {
        Subtree s = state.stack();
        Subtree n = state.front();
        Subtree stack =
                switch (move) {
                    case ParserState.SHIFT -> n.pushedOn(s, Subtree.FREE);
                    case ParserState.RIGHT ->
                        n.pushedOn(s.withRight(n, label, categories.isMarker(n.category())), label);
                    default -> s.under();
                };
        Subtree front =
                switch (move) {
                    case ParserState.LEFT -> n.withLeft(s, label, categories.isMarker(s.category()));
                    case ParserState.REDUCE -> n;
                    default -> leaf(n.index() + 1, runnerUp);
                };
        int free = state.free() + (move == ParserState.SHIFT ? 1 : move == ParserState.LEFT ? -1 : 0);
        return new ParserState(stack, front, free, score, move, label, runnerUp, state);
    }
}
