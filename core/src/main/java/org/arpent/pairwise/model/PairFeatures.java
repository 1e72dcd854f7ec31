package org.arpent.pairwise.model;

import java.util.List;
import java.util.Map;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.MentionInContext;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * The three parts of a pair's features, the same in training and in use. Each call refills one list. For one thread.
 */
public final class PairFeatures {
    private static final int BIAS = Hash.of("bias");
    private static final int ANAPHORICITY = Hash.of("anaphoricity");
    private static final List<String> VERDICTS =
            List.of("surely new", "new", "perhaps new", "perhaps anaphoric", "anaphoric", "surely anaphoric");

    private final FeatureSet templates;
    private final CandidateMentions mentions;
    private final Features features = new Features();

    public PairFeatures(FeatureSet templates, CandidateMentions mentions) {
        this.templates = templates;
        this.mentions = mentions;
    }

    public Features ofLeft(int mention) {
        return templates.add(new MentionInContext(mentions, mention), FeatureSet.Role.LEFT, features.clear());
    }

    /** With the constant feature, and the verdict of the {@link Anaphoricity} detector. */
    public Features ofRight(int mention, float anaphoricity) {
        features.clear().add(BIAS);
        features.add(ANAPHORICITY, verdict(anaphoricity));
        return templates.add(new MentionInContext(mentions, mention), FeatureSet.Role.RIGHT, features);
    }

    public Features ofPair(Pair pair) {
        return templates.add(pair, features.clear());
    }

    /** All three parts, in words. */
    Map<Integer, String> describe(Pair pair, float anaphoricity) {
        Map<Integer, String> names = templates.describe(pair);
        names.put(BIAS, "any pair of this kind");
        names.put(Hash.of(ANAPHORICITY, verdict(anaphoricity)), "anaphoricity: " + VERDICTS.get(verdict(anaphoricity)));
        return names;
    }

    /** In steps of half the margin. */
    private static int verdict(float score) {
        return (int) Math.max(0, Math.min(VERDICTS.size() - 1, Math.ceil(2 * score) + 2));
    }
}
