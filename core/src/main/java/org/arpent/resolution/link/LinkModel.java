package org.arpent.resolution.link;

import java.util.List;
import java.util.Map;
import org.arpent.inspect.Node;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.mention.CandidateMentions;

/** Scores the links from a mention to its candidate antecedents. Immutable. */
public interface LinkModel {
    /** The learner's name in a model file. */
    String learner();

    /** Whether a mention's scores compete with each other, and were given in view of the best links before them. */
    boolean ranks();

    FeatureSet features();

    Candidates.Window window();

    /** The hierarchy, with the counts at each node. */
    Node tree();

    /** What a model file stores besides the above. */
    Map<String, byte[]> entries();

    /** A scorer for one document, which may consult the entities as they grow. */
    Scorer scorer(CandidateMentions mentions, EntitiesSoFar entities);

    /** For one thread. It is asked about each mention in turn. */
    interface Scorer {
        /** A score for each candidate, positive where the link is better than none. */
        float[] score(int right, int[] candidates);

        /** Why one of the candidates just scored got its score. */
        Reasons explain(int right, int[] candidates, int chosen);
    }

    /**
     * What a link's score rests on.
     *
     * @param path the link's way down the hierarchy, each step like {@code right-type = pronoun}
     * @param features what each feature, in words, adds to the score
     */
    record Reasons(List<String> path, Map<String, Float> features) {}
}
