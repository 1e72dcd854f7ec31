package org.arpent.pairwise.model;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.arpent.inspect.Node;
import org.arpent.pairwise.hierarchy.Hierarchy;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.support.binary.ByteReader;

/**
 * Classifies each pair of mentions on its own, with the classifier that a hierarchy chooses for it (Lassalle and Denis
 * 2013).
 *
 * @param quadratic whether the weights are those of the features' products
 * @param linkBias added to every score
 */
public record Pairwise(
        FeatureSet features,
        Candidates.Window window,
        Anaphoricity anaphoricity,
        Hierarchy<Pair> hierarchy,
        boolean quadratic,
        float linkBias)
        implements LinkModel {
    public static final String LEARNER = "pairwise";

    private static final String CLASSIFIERS = "classifiers";
    private static final String SCORING = "scoring";
    private static final int SCORING_BYTES = 1 + Float.BYTES;

    /** The inverse of {@link #entries}; throws {@link IllegalArgumentException} on anything else. */
    public static Pairwise read(
            FeatureSet features, Candidates.Window window, Node tree, Function<String, byte[]> entries) {
        ByteBuffer scoring = ByteBuffer.wrap(entries.apply(SCORING));
        ByteReader.require(
                scoring.remaining() == SCORING_BYTES && Float.isFinite(scoring.getFloat(1)),
                "the degree and the link bias are damaged");
        return new Pairwise(
                features,
                window,
                Anaphoricity.read(features, entries),
                Hierarchy.<Pair>read(tree, entries.apply(CLASSIFIERS), Indicators::named),
                scoring.get() == 2,
                scoring.getFloat());
    }

    @Override
    public Map<String, byte[]> entries() {
        Map<String, byte[]> entries = new HashMap<>(anaphoricity.entries());
        entries.put(CLASSIFIERS, hierarchy.toBytes());
        byte degree = (byte) (quadratic ? 2 : 1);
        entries.put(
                SCORING,
                ByteBuffer.allocate(SCORING_BYTES)
                        .put(degree)
                        .putFloat(linkBias)
                        .array());
        return entries;
    }

    public Pairwise withLinkBias(float other) {
        return new Pairwise(features, window, anaphoricity, hierarchy, quadratic, other);
    }

    @Override
    public String learner() {
        return LEARNER;
    }

    @Override
    public boolean ranks() {
        return false;
    }

    @Override
    public Node tree() {
        return hierarchy.tree();
    }

    @Override
    public Scorer scorer(CandidateMentions mentions, EntitiesSoFar entities) {
        return new PairScorer(this, mentions, entities);
    }
}
