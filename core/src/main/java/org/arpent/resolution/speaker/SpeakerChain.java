package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A conditional random field of the second order over the turns of a conversation. A choice of speakers scores the sum
 * of their own features and, for each turn, of whether its speaker also said the turn before, or the one before that. So
 * one tag decides a whole exchange, in both directions. The forward-backward algorithm gives each candidate's
 * probability. For one thread.
 */
final class SpeakerChain {
    /** Only the best few candidates of a turn take part, since the work is cubic in their number. */
    private static final int MOST_CANDIDATES = 7;

    private static final int ENTERING = 0;
    private static final int AGAIN = 1;
    private static final int IN_TURN = 2;

    /**
     * The probabilities of one turn.
     *
     * @param candidates that of each of its candidates
     * @param entering that each says it, and said neither of the two turns before
     * @param again that its speaker also said the turn before
     * @param inTurn that its speaker said the turn before that one instead
     */
    record Marginals(double[] candidates, double[] entering, double again, double inTurn) {}

    /**
     * The candidates of a turn that take part.
     *
     * @param places their indices in the turn's {@link SpeakerChoice}
     * @param weights for each pattern, e to the score of each
     */
    private record Step(int[] places, int[] entities, double[][] weights) {
        static final Step BLANK = new Step(new int[1], new int[] {SpeakerChoice.UNKNOWN}, new double[0][]);
    }

    private final List<SpeakerChoice> choices;
    // Two blank steps come first, so that every real one has two before it.
    private final List<Step> steps = new ArrayList<>(List.of(Step.BLANK, Step.BLANK));

    SpeakerChain(List<SpeakerChoice> choices, IntToDoubleFunction weight) {
        this.choices = choices;
        choices.forEach(choice -> steps.add(step(choice, weight)));
    }

    private static Step step(SpeakerChoice choice, IntToDoubleFunction weight) {
        double[] own = Arrays.stream(choice.features())
                .mapToDouble(each -> score(each, weight))
                .toArray();
        double[] entering = Arrays.stream(choice.entering())
                .mapToDouble(each -> score(each, weight))
                .toArray();
        int[] best = IntStream.range(0, own.length)
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -own[place] - entering[place]))
                .limit(MOST_CANDIDATES)
                .mapToInt(Integer::intValue)
                .toArray();
        double again = StrictMath.exp(score(choice.again(), weight));
        double inTurn = StrictMath.exp(score(choice.inTurn(), weight));
        double[][] weights = new double[3][best.length];
        for (int k = 0; k < best.length; k++) {
            double base = StrictMath.exp(own[best[k]] - own[best[0]]);
            weights[ENTERING][k] = base * StrictMath.exp(entering[best[k]]);
            weights[AGAIN][k] = base * again;
            weights[IN_TURN][k] = base * inTurn;
        }
        return new Step(
                best, IntStream.of(best).map(place -> choice.entities()[place]).toArray(), weights);
    }

    private static double score(int[] features, IntToDoubleFunction weight) {
        double sum = 0;
        for (int feature : features) {
            sum += weight.applyAsDouble(feature);
        }
        return sum;
    }

    /** For each turn, given the whole conversation. */
    Marginals[] marginals() {
        int size = steps.size();
        // forward[t][j][k] is the weight of all choices up to t that end in j and then k.
        double[][][] forward = new double[size][][];
        forward[1] = new double[][] {{1}};
        for (int t = 2; t < size; t++) {
            Step step = steps.get(t);
            forward[t] = new double[width(t - 1)][width(t)];
            for (int i = 0; i < width(t - 2); i++) {
                for (int j = 0; j < width(t - 1); j++) {
                    for (int k = 0; k < width(t); k++) {
                        forward[t][j][k] += forward[t - 1][i][j] * step.weights()[pattern(t, i, j, k)][k];
                    }
                }
            }
            normalise(forward[t]);
        }
        Marginals[] marginals = new Marginals[size - 2];
        double[][] backward = new double[width(size - 2)][width(size - 1)];
        Arrays.stream(backward).forEach(row -> Arrays.fill(row, 1));
        for (int t = size - 1; t >= 2; t--) {
            double[][] earlier = new double[width(t - 2)][width(t - 1)];
            marginals[t - 2] = stepBack(t, forward[t - 1], backward, earlier);
            backward = normalise(earlier);
        }
        return marginals;
    }

    /** Also fills the backward weights of the turn before. */
    private Marginals stepBack(int t, double[][] forward, double[][] backward, double[][] earlier) {
        Step step = steps.get(t);
        double[][] joint = new double[step.weights().length][width(t)];
        for (int i = 0; i < width(t - 2); i++) {
            for (int j = 0; j < width(t - 1); j++) {
                for (int k = 0; k < width(t); k++) {
                    int pattern = pattern(t, i, j, k);
                    double weight = step.weights()[pattern][k] * backward[j][k];
                    earlier[i][j] += weight;
                    joint[pattern][k] += forward[i][j] * weight;
                }
            }
        }
        normalise(joint);
        double[] candidates = new double[choices.get(t - 2).entities().length];
        double[] entering = new double[candidates.length];
        for (int k = 0; k < width(t); k++) {
            entering[step.places()[k]] = joint[ENTERING][k];
            candidates[step.places()[k]] = joint[ENTERING][k] + joint[AGAIN][k] + joint[IN_TURN][k];
        }
        return new Marginals(
                candidates,
                entering,
                Arrays.stream(joint[AGAIN]).sum(),
                Arrays.stream(joint[IN_TURN]).sum());
    }

    private int width(int t) {
        return steps.get(t).places().length;
    }

    private int pattern(int t, int i, int j, int k) {
        int speaker = steps.get(t).entities()[k];
        if (speaker == SpeakerChoice.UNKNOWN) {
            return ENTERING;
        }
        return speaker == steps.get(t - 1).entities()[j]
                ? AGAIN
                : speaker == steps.get(t - 2).entities()[i] ? IN_TURN : ENTERING;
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
