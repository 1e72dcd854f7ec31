package org.arpent.resolution.mention.detect;

import org.arpent.analysis.AnalysedText;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.learn.Softmax;
import org.arpent.learn.Weights;

/**
 * The entity type that an adapted model's base gives a word, as features of whether the word heads a mention. Many
 * corpora mark only some types, and ten documents then suffice to learn "people and places, but no objects" for all
 * the words that the base knows.
 *
 * @param types the base's weights of {@link ClusterFeatures#ofType}; none in a model that was not adapted
 */
public record TypeHints(Weights types) {
    public static final TypeHints NONE = new TypeHints(Weights.empty(1));

    private static final float[] THRESHOLDS = {0.1f, 0.3f, 0.6f, 0.9f};

    public boolean isEmpty() {
        return types.size() == 0;
    }

    /** {@link ClusterFeatures#ofMention}, and one more for each threshold that a type's probability passes. */
    public Features ofMention(AnalysedText text, int word, boolean coordination, Features out) {
        if (isEmpty()) {
            return ClusterFeatures.ofMention(text, word, coordination, out);
        }
        float[] probabilities = Softmax.normalise(types.sum(ClusterFeatures.ofType(text, word, out)));
        ClusterFeatures.ofMention(text, word, coordination, out);
        int tag = Hash.of(text.parse().tag(word).ordinal(), coordination ? 1 : 0);
        for (int type = 0; type < probabilities.length; type++) {
            for (int level = 0; level < THRESHOLDS.length && probabilities[type] > THRESHOLDS[level]; level++) {
                out.add(120, type, level);
                out.add(121, type, level, tag);
            }
        }
        return out;
    }
}
