package org.arpent.learn;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One example for the {@link ChoiceLearner}: some candidates, and which of them are right. A candidate's score is the
 * sum of its features' weights, and its probability the softmax of the scores. Nobody may change the arrays.
 *
 * @param candidates the hashed features of each candidate
 * @param values the value of each of those features, or null if all are 1
 * @param offsets what is added to each score and not learned, such as another model's log-odds, or null for nothing
 * @param right for each score, whether it is that of a right answer. One at least is
 */
public record Choice(int[][] candidates, float @Nullable [][] values, float @Nullable [] offsets, boolean[] right) {
    private static final int[] NO_FEATURES = {};
    private static final boolean[] NO = {true, false};
    private static final boolean[] YES = {false, true};

    public Choice {
        boolean any = false;
        for (boolean each : right) {
            any |= each;
        }
        if (!any) {
            throw new IllegalArgumentException("a choice needs a right candidate");
        }
    }

    /** A choice among candidates. Where several are right, their summed probability counts. */
    public static Choice among(int[][] candidates, IntPredicate isRight) {
        return new Choice(candidates, null, null, flags(candidates.length, isRight));
    }

    /** A question of yes or no. The probability of yes is the {@link Softmax#sigmoid} of the features' score. */
    public static Choice whether(int[] features, boolean yes) {
        return new Choice(new int[][] {NO_FEATURES, features}, null, null, yes ? YES : NO);
    }

    /** The same for features that have values, and a score that starts at an offset. */
    public static Choice whether(int[] features, float[] values, float offset, boolean yes) {
        return whether(features, yes).withValues(new float[][] {{}, values}).withOffsets(new float[] {0, offset});
    }

    /** A choice among labels, for a model in which each feature has a weight for each label. */
    public static Choice ofLabel(int[] features, int label, int labels) {
        return new Choice(new int[][] {features}, null, null, flags(labels, each -> each == label));
    }

    public Choice withValues(float[][] values) {
        return new Choice(candidates, values, offsets, right);
    }

    public Choice withOffsets(float[] offsets) {
        return new Choice(candidates, values, offsets, right);
    }

    /** This choice with a model's scores as its offsets, so that what is learned is a change to that model. */
    public Choice after(Weights base) {
        float[] scores = new float[right.length];
        Features features = new Features();
        for (int i = 0; i < candidates.length; i++) {
            features.clear();
            for (int feature : candidates[i]) {
                features.add(feature);
            }
            System.arraycopy(base.sum(features), 0, scores, i * base.width(), base.width());
        }
        if (offsets != null) {
            Vectors.addScaled(offsets, 1, scores);
        }
        return withOffsets(scores);
    }

    private static boolean[] flags(int size, IntPredicate test) {
        boolean[] flags = new boolean[size];
        for (int i = 0; i < size; i++) {
            flags[i] = test.test(i);
        }
        return flags;
    }
}
