package org.arpent.resolution.plural;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.arpent.learn.Softmax;

/**
 * What a plural may be: what its link says, which is the first option, or one of some sets of entities. Options share
 * much, such as the features of each member, so features come in parts that are scored once.
 *
 * @param parts the features of each part
 * @param echo a like pronoun just before, with no plural noun between, if this one has no link; else -1
 */
public record PluralChoice(List<int[]> parts, List<MemberSet> options, int echo) {
    /**
     * An option.
     *
     * @param members a mention of each member; none in the first option
     * @param parts the indices of the parts that make its score
     */
    public record MemberSet(int[] members, int[] parts) {}

    /** The softmax over the options, given the score of a part's features. */
    public float[] probabilities(ToDoubleFunction<int[]> scorer) {
        float[] partScores = new float[parts.size()];
        for (int part = 0; part < partScores.length; part++) {
            partScores[part] = (float) scorer.applyAsDouble(parts.get(part));
        }
        float[] scores = new float[options.size()];
        for (int option = 0; option < scores.length; option++) {
            for (int part : options.get(option).parts()) {
                scores[option] += partScores[part];
            }
        }
        return Softmax.normalise(scores);
    }
}
