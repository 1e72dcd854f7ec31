package org.arpent.train.ranker;

import java.util.List;
import org.arpent.learn.Features;
import org.arpent.learn.NetworkLearner;
import org.arpent.learn.Softmax;
import org.arpent.learn.Vectors;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.resolution.link.ranker.Ranking;
import org.arpent.train.data.LabelledCandidates;

/**
 * One reading of a document by the ranker in training. The antecedent is latent: the loss is
 * -log(Σ right e^s / Σ all e^(s + cost)), a softmax margin with a cost for each kind of error (Durrett and Klein
 * 2013). The entities that the features see are the learner's own, mistakes included, never the gold ones.
 */
final class DocumentReading {
    private static final float FALSE_LINK = 0f;
    private static final float FALSE_NEW = 1.2f;
    private static final float WRONG_LINK = 0.5f;
    private static final float NEGLIGIBLE_SLOPE = 0.004f;
    private static final int PASSAGE = 1000;

    private final LabelledCandidates labelled;
    private final NetworkLearner learner;
    private final List<EvidenceLearner> evidence;
    private final FeatureCutoff cutoff;
    private final EntitiesSoFar entities;
    private final Candidates candidates;
    private final Ranking ranking;
    private int right;

    DocumentReading(LabelledCandidates labelled, RankerLearner ranker) {
        this.labelled = labelled;
        learner = ranker.network();
        evidence = ranker.evidence();
        cutoff = ranker.cutoff();
        entities = new EntitiesSoFar(labelled.mentions());
        candidates = new Candidates(labelled.mentions(), entities, ranker.window());
        ranking = new Ranking(
                ranker.templates(),
                ranker.indicators(),
                learner,
                evidence.stream().map(part -> part.scorer(labelled.mentions())).toList(),
                labelled.mentions(),
                entities);
    }

    /** Learns from the next mention; false when none is left. */
    boolean step() {
        if (right == labelled.mentions().size()) {
            return false;
        }
        int[] lefts = candidates.of(right);
        learner.dropUnits();
        float[] scores = ranking.score(right, lefts);
        OptionLabel[] labels = OptionLabel.of(labelled, right, lefts, entities);
        if (labels[0] != OptionLabel.UNKNOWN) {
            update(lefts, slopes(scores, labels));
            evidence.forEach(EvidenceLearner::next);
        }
        int best = new CandidateScores(lefts, Ranker.logOdds(Softmax.normalise(scores), lefts, entities)).best();
        entities.add(right++, best < 0 ? -1 : lefts[best]);
        return true;
    }

    /** The derivative of the loss at each score. */
    private static float[] slopes(float[] scores, OptionLabel[] labels) {
        float[] withCosts = new float[scores.length];
        boolean[] correct = new boolean[scores.length];
        for (int i = 0; i < scores.length; i++) {
            float cost = i == 0 ? FALSE_NEW : labels[0] == OptionLabel.RIGHT ? FALSE_LINK : WRONG_LINK;
            correct[i] = labels[i] == OptionLabel.RIGHT;
            withCosts[i] = switch (labels[i]) {
                case RIGHT -> scores[i];
                case WRONG -> scores[i] + cost;
                case UNKNOWN -> Float.NEGATIVE_INFINITY;
            };
        }
        return Softmax.gradient(withCosts, correct, NEGLIGIBLE_SLOPE);
    }

    private void update(int[] lefts, float[] slopes) {
        float[] atRight = new float[learner.width()];
        boolean linked = false;
        for (int i = 0; i < slopes.length; i++) {
            if (slopes[i] != 0) {
                Ranking.Option option = ranking.option(i);
                float[] gradient = learner.backward(slopes[i], option.hidden(), option.output(), option.path());
                descend(option.inputs(), gradient);
                for (int part = 0; part < evidence.size(); part++) {
                    evidence.get(part).learn(ranking.evidence().get(part), i, ranking.atEvidence(part, gradient));
                }
                if (i > 0) {
                    descend(ranking.leftFeatures(lefts[i - 1]), gradient);
                    Vectors.addScaled(gradient, 1, atRight);
                    linked = true;
                }
            }
        }
        if (linked) {
            descend(ranking.rightFeatures(), atRight);
        }
    }

    private void descend(Features features, float[] gradient) {
        int passage = labelled.document().source() * 257
                + labelled.mentions().get(right).head() / PASSAGE;
        learner.descend(features, gradient, feature -> cutoff.sight(feature, passage));
    }
}
