package org.arpent.train.ranker;

import java.util.List;
import java.util.SplittableRandom;
import org.arpent.learn.NetworkLearner;
import org.arpent.learn.Optimiser;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.train.data.HeldOutResults;
import org.arpent.train.data.LabelledCandidates;

/** Adapts a ranker to a corpus: its training goes on, with its features and hierarchy, on the corpus alone. */
public final class RankerAdaptation {
    private static final int PASSES = 3;
    // A few documents are soon learned by heart, so all rates are a quarter of those of a training from nothing.
    private static final Optimiser OPTIMISER = new Optimiser(0.01f, 0.005f);
    private static final float EVIDENCE_PACE = 0.25f;
    private static final float FEATURE_DROPOUT = 0.15f;

    private RankerAdaptation() {}

    /** How often {@link #of} finishes reading a document. */
    public static long readings(List<List<LabelledCandidates>> documents) {
        return schedule(documents).readings();
    }

    private static Schedule schedule(List<List<LabelledCandidates>> documents) {
        return new Schedule(documents, List.of(), PASSES, true);
    }

    /**
     * Learns from the documents.
     *
     * @param documents the versions of each; a pass reads one of them, each in turn
     */
    public static Ranker of(Ranker base, List<List<LabelledCandidates>> documents, long seed, Runnable onDocument) {
        Schedule schedule = schedule(documents);
        SplittableRandom random = new SplittableRandom(~seed);
        RankerLearner learner = new RankerLearner(
                base.features(),
                base.indicators(),
                base.window(),
                new NetworkLearner(base.weights(), OPTIMISER, FEATURE_DROPOUT, seed),
                base.evidence().stream()
                        .map(part -> new EvidenceLearner(part, schedule.mentions(), EVIDENCE_PACE, random.split()))
                        .toList(),
                FeatureCutoff.of(schedule));
        learner.train(schedule, seed, onDocument);
        return base.withWeights(
                NetworkLearner.join(List.of(learner.network())),
                learner.evidence().stream().map(EvidenceLearner::average).toList());
    }

    /** The ranker with the counts of some decisions in its hierarchy, in place of those that its base had. */
    public static Ranker counted(Ranker ranker, HeldOutResults heldOut) {
        return ranker.withTree(new RankerTree(ranker.indicators(), ranker.tree())
                .counted(
                        heldOut.results().stream()
                                .map(HeldOutResults.Result::labelled)
                                .toList(),
                        heldOut.results().stream()
                                .map(HeldOutResults.Result::links)
                                .toList()));
    }
}
