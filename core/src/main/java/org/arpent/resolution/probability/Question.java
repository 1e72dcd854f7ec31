package org.arpent.resolution.probability;

import org.arpent.learn.Choice;
import org.arpent.learn.Softmax;
import org.arpent.learn.Weights;

/**
 * "Does this mention bear this name?", as logistic regression sees it. Nobody may change the arrays.
 *
 * @param offset the log-odds that the links alone give
 * @param values the value of each feature
 */
public record Question(int mention, int name, float offset, int[] features, float[] values) {
    /** The example that teaches this answer. */
    public Choice answered(boolean yes) {
        return Choice.whether(features, values, offset, yes);
    }

    /** The probability of yes. */
    public double probability(Weights weights) {
        double score = offset;
        for (int i = 0; i < features.length; i++) {
            int row = weights.find(features[i]);
            score += row < 0 ? 0 : values[i] * weights.get(row, 0);
        }
        return Softmax.sigmoid(score);
    }
}
