package org.arpent.resolution.speaker;

/**
 * Who may say one turn, and the hashed features that the {@link SpeakerChain} weighs. Nobody may change the arrays.
 *
 * @param entities the candidates: indices into an outcome's entities, or {@link #UNKNOWN}
 * @param features those of each candidate
 * @param entering those of each candidate that hold only if it said neither of the two turns before
 * @param again those that hold if the speaker also said the turn before
 * @param inTurn those that hold if the speaker said the turn before that one instead
 */
record SpeakerChoice(int[] entities, int[][] features, int[][] entering, int[] again, int[] inTurn) {
    /** Stands for a speaker who is none of the other candidates. */
    static final int UNKNOWN = -1;
}
