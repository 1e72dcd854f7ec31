package org.arpent.analysis.syntax.parse;

import org.jspecify.annotations.Nullable;

/** The beam of the parser's search: the highest-scoring states after the same number of moves. */
final class Beam {
    private static final int WIDTH = 8;

    /** A state that is this far behind the best is dropped, so an easy sentence needs few. */
    private static final int MAX_SCORE_GAP = 200;

    /** In training, the lead that the right moves must have over any others. */
    private static final int MARGIN = 40;

    private final Transitions transitions;
    private ParserState[] states = new ParserState[WIDTH];
    private ParserState[] spare = new ParserState[WIDTH];
    private int size;

    /** The best moves so far, in order: their scores, and their state, move and choice of category as one number. */
    private final int[] scores = new int[WIDTH];

    private final int[] choices = new int[WIDTH];
    private int offers;

    Beam(Transitions transitions) {
        this.transitions = transitions;
        states[size++] = transitions.start(false);
        if (transitions.hasRunnerUp(0)) {
            states[size++] = transitions.start(true);
        }
    }

    /** Starts again from one state. */
    void reset(ParserState state) {
        states[0] = state;
        size = 1;
    }

    /** The first state, with or without the tagger's second choice. Only for a beam that has not moved. */
    ParserState start(boolean runnerUp) {
        return states[runnerUp ? 1 : 0];
    }

    ParserState best() {
        ParserState best = states[0];
        for (int i = 1; i < size; i++) {
            best = states[i].score() > best.score() ? states[i] : best;
        }
        return best;
    }

    /**
     * Makes one move from each state, and keeps the best results. Relations are chosen only for those.
     *
     * @param right in training, the state that the right move leads to; its rivals are given a head start
     * @return whether that state is among those kept
     */
    @SuppressWarnings("ReferenceEquality") // States are nodes of a search tree.
    boolean advance(@Nullable ParserState right) {
        offers = 0;
        int rightChoice = -1;
        for (int i = 0; i < size; i++) {
            boolean onTrack = right != null && right.previous() == states[i];
            if (right != null && onTrack) {
                rightChoice = choice(i, right.move(), right.runnerUp());
            }
            offerMoves(i, onTrack ? MARGIN : 0, rightChoice);
        }
        boolean kept = false;
        size = 0;
        for (int i = 0; i < offers && scores[i] > scores[0] - MAX_SCORE_GAP; i++) {
            int choice = choices[i];
            kept |= choice == rightChoice;
            ParserState state = right != null && choice == rightChoice
                    ? right
                    : transitions.apply(states[choice >> 3], (choice >> 1) & 3, (choice & 1) == 1, scores[i]);
            keep(state, right == null);
        }
        ParserState[] old = states;
        states = spare;
        spare = old;
        return kept;
    }

    /**
     * Two states that differ only in their past would go on alike, so when merging, only the better stays (Huang and Sagae
     * 2010). That saves a quarter of the search.
     */
    private void keep(ParserState state, boolean merging) {
        for (int i = 0; merging && i < size; i++) {
            if (state.goesOnLike(spare[i])) {
                spare[i] = state.score() > spare[i].score() ? state : spare[i];
                return;
            }
        }
        spare[size++] = state;
    }

    private static int choice(int state, int move, boolean runnerUp) {
        return (state << 3) | (move << 1) | (runnerUp ? 1 : 0);
    }

    private void offerMoves(int index, int headStart, int rightChoice) {
        ParserState state = states[index];
        int[] moveScores = transitions.moveScores(state);
        int next = state.front().index() + 1;
        for (int move = 0; move < ParserState.MOVES; move++) {
            if (state.allows(move, transitions.length())) {
                int score = state.score() + moveScores[move];
                int choice = choice(index, move, false);
                offer(choice, score + (choice == rightChoice ? 0 : headStart));
                if (ParserState.advances(move) && transitions.hasRunnerUp(next)) {
                    score += transitions.runnerUpScore(next);
                    offer(choice + 1, score + (choice + 1 == rightChoice ? 0 : headStart));
                }
            }
        }
    }

    private void offer(int choice, int score) {
        if (offers == WIDTH && score <= scores[WIDTH - 1]) {
            return;
        }
        int at = offers < WIDTH ? offers++ : WIDTH - 1;
        for (; at > 0 && scores[at - 1] < score; at--) {
            scores[at] = scores[at - 1];
            choices[at] = choices[at - 1];
        }
        scores[at] = score;
        choices[at] = choice;
    }
}
