package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import org.arpent.learn.Hash;
import org.arpent.resolution.speaker.SpeakerCandidates.Candidate;

/**
 * A conditional random field of the second order over the turns of a text. A choice of speakers scores the sum of
 * their own features and, for each turn, of whether its speaker also said the turn before, or the one before that. So
 * one tag decides a whole exchange, in both directions. The forward-backward algorithm gives each candidate's
 * probability. For one thread.
 */
final class SpeakerChain {
    /** Only the best few candidates of a turn take part, since the work is cubic in their number. */
    private static final int MOST_CANDIDATES = 8;

    /**
     * A new paragraph is the other speaker, more surely than the training excerpts can show, since they have lost their
     * paragraphs. This adds to the learned weights, and was set on whole novels.
     */
    private static final double NEW_PARAGRAPH = 1.2;

    private static final int OTHER = 0;
    private static final int AGAIN = 1;
    private static final int IN_TURN = 2;
    private static final List<Candidate> NOBODY = List.of(new Candidate(SpeakerCandidates.UNKNOWN, new int[0], 0));

    // Two blank turns come first, so that every real one has two before it.
    private final List<List<Candidate>> candidates = new ArrayList<>(List.of(NOBODY, NOBODY));
    private final double[][] own;
    private final int[][] patternFeatures;
    private final double[][] patterns;

    /** Receives a feature, and how often it is expected to hold. */
    interface Expectations {
        void add(int feature, double count);
    }

    /**
     * Scores the candidates.
     *
     * @param paragraphs whether the text shows where its paragraphs begin
     */
    SpeakerChain(List<SpeechTurn> turns, List<List<Candidate>> all, boolean paragraphs, IntToDoubleFunction weight) {
        int size = turns.size() + 2;
        own = new double[size][];
        patternFeatures = new int[size][];
        patterns = new double[size][];
        for (int t = 2; t < size; t++) {
            IdentityHashMap<Candidate, Double> scores = new IdentityHashMap<>();
            all.get(t - 2)
                    .forEach(one -> scores.put(
                            one,
                            one.prior()
                                    + Arrays.stream(one.features())
                                            .mapToDouble(weight)
                                            .sum()));
            List<Candidate> best = all.get(t - 2).stream()
                    .sorted(Comparator.comparing((Candidate one) -> one.entity() != SpeakerCandidates.UNKNOWN)
                            .thenComparingDouble(one -> -scores.getOrDefault(one, 0.0)))
                    .limit(MOST_CANDIDATES)
                    .toList();
            candidates.add(best);
            own[t] = best.stream()
                    .mapToDouble(one -> StrictMath.exp(scores.getOrDefault(one, 0.0)))
                    .toArray();
            SpeechTurn.Gap gap = turns.get(t - 2).gap();
            boolean close =
                    t > 2 && gap.keepsConversation() && turns.get(t - 3).gap().keepsConversation();
            patternFeatures[t] =
                    new int[] {0, Hash.of("again after " + gap), Hash.of("in turn " + (close ? gap : "apart"))};

            double typesetting = paragraphs && gap == SpeechTurn.Gap.NONE ? NEW_PARAGRAPH : 0;
            patterns[t] = new double[] {
                1,
                StrictMath.exp(weight.applyAsDouble(patternFeatures[t][AGAIN]) - typesetting),
                StrictMath.exp(
                        weight.applyAsDouble(patternFeatures[t][IN_TURN]) + (paragraphs && close ? NEW_PARAGRAPH : 0))
            };
        }
    }

    /** The candidates of a turn that take part. */
    List<Candidate> candidates(int turn) {
        return candidates.get(turn + 2);
    }

    /** Rules out every candidate of a turn that fails the test. */
    void restrict(int turn, Predicate<Candidate> allowed) {
        for (int i = 0; i < own[turn + 2].length; i++) {
            own[turn + 2][i] *= allowed.test(candidates(turn).get(i)) ? 1 : 0;
        }
    }

    /** For each turn, the probability of each of its {@link #candidates}. */
    double[][] probabilities(Expectations expectations) {
        int size = candidates.size();
        // forward[t][j][k] is the weight of all choices up to t that end in j and then k.
        double[][][] forward = new double[size][][];
        forward[1] = new double[][] {{1}};
        for (int t = 2; t < size; t++) {
            forward[t] = new double[width(t - 1)][width(t)];
            for (int i = 0; i < width(t - 2); i++) {
                for (int j = 0; j < width(t - 1); j++) {
                    for (int k = 0; k < width(t); k++) {
                        forward[t][j][k] += forward[t - 1][i][j] * patterns[t][pattern(t, i, j, k)] * own[t][k];
                    }
                }
            }
            normalise(forward[t]);
        }
        double[][] probabilities = new double[size - 2][];
        double[][] backward = new double[width(size - 2)][width(size - 1)];
        Arrays.stream(backward).forEach(row -> Arrays.fill(row, 1));
        for (int t = size - 1; t >= 2; t--) {
            double[][] earlier = new double[width(t - 2)][width(t - 1)];
            double[][] joint = stepBack(t, forward[t - 1], backward, earlier);
            probabilities[t - 2] = report(t, joint, expectations);
            backward = normalise(earlier);
        }
        return probabilities;
    }

    /** Fills the backward weights of the turn before, and returns the probability of each pattern and candidate. */
    private double[][] stepBack(int t, double[][] forward, double[][] backward, double[][] earlier) {
        double[][] joint = new double[patterns[t].length][width(t)];
        for (int i = 0; i < width(t - 2); i++) {
            for (int j = 0; j < width(t - 1); j++) {
                for (int k = 0; k < width(t); k++) {
                    int pattern = pattern(t, i, j, k);
                    double weight = patterns[t][pattern] * own[t][k] * backward[j][k];
                    earlier[i][j] += weight;
                    joint[pattern][k] += forward[i][j] * weight;
                }
            }
        }
        return normalise(joint);
    }

    private double[] report(int t, double[][] joint, Expectations expectations) {
        double[] probabilities = new double[width(t)];
        for (int k = 0; k < width(t); k++) {
            probabilities[k] = joint[OTHER][k] + joint[AGAIN][k] + joint[IN_TURN][k];
            expectations.add(patternFeatures[t][AGAIN], joint[AGAIN][k]);
            expectations.add(patternFeatures[t][IN_TURN], joint[IN_TURN][k]);
            for (int feature : candidates.get(t).get(k).features()) {
                expectations.add(feature, probabilities[k]);
            }
        }
        return probabilities;
    }

    private int width(int t) {
        return candidates.get(t).size();
    }

    private int pattern(int t, int i, int j, int k) {
        int speaker = candidates.get(t).get(k).entity();
        if (speaker == SpeakerCandidates.UNKNOWN) {
            return OTHER;
        }
        return speaker == candidates.get(t - 1).get(j).entity()
                ? AGAIN
                : speaker == candidates.get(t - 2).get(i).entity() ? IN_TURN : OTHER;
    }

    private static double[][] normalise(double[][] weights) {
        double sum = 0;
        for (double[] row : weights) {
            for (double weight : row) {
                sum += weight;
            }
        }
        for (double[] row : weights) {
            for (int i = 0; i < row.length; i++) {
                row[i] /= sum;
            }
        }
        return weights;
    }
}
