package org.arpent.resolution.decode;

/**
 * The scored links from one mention to its candidates.
 *
 * @param candidates earlier mentions, nearest first, and then any that a pronoun may point ahead to
 * @param scores positive where the link is better than none
 */
public record CandidateScores(int[] candidates, float[] scores) {
    /** The index of the highest positive score, the nearest on a tie; or -1. */
    public int best() {
        int best = -1;
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] > (best < 0 ? 0 : scores[best])) {
                best = i;
            }
        }
        return best;
    }

    /** The index of the nearest positive score, or -1. */
    public int closest() {
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] > 0) {
                return i;
            }
        }
        return -1;
    }
}
