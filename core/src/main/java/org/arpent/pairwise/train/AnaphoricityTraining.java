package org.arpent.pairwise.train;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.learn.Features;
import org.arpent.learn.PassiveAggressive;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.hierarchy.Cuts;
import org.arpent.pairwise.hierarchy.Examples;
import org.arpent.pairwise.hierarchy.HierarchyTrainer;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.pairwise.model.Anaphoricity;
import org.arpent.resolution.feature.Anaphor;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.train.data.LabelledCandidates;

/**
 * An anaphoricity detector, and a score for each training mention from one that has not seen the mention's fold. The
 * pair classifiers learn from those, and so trust the detector no more than it deserves.
 *
 * @param heldOut by document and mention
 */
record AnaphoricityTraining(Anaphoricity detector, float[][] heldOut) {
    static AnaphoricityTraining of(List<LabelledCandidates> labelledDocuments, PairwiseSettings settings, long seed) {
        List<List<Anaphor>> anaphors = labelledDocuments.stream()
                .map(labelled -> Anaphor.all(labelled.mentions()))
                .toList();
        List<Anaphoricity> detectors = IntStream.rangeClosed(0, Examples.FOLDS)
                .parallel()
                .mapToObj(withheld -> learn(labelledDocuments, anaphors, withheld, settings, seed))
                .toList();
        float[][] heldOut = new float[labelledDocuments.size()][];
        for (int i = 0; i < heldOut.length; i++) {
            heldOut[i] = new float[anaphors.get(i).size()];
            for (int mention = 0; mention < heldOut[i].length; mention++) {
                heldOut[i][mention] = detectors
                        .get(PairExamples.fold(labelledDocuments, i, mention))
                        .score(anaphors.get(i).get(mention));
            }
        }
        return new AnaphoricityTraining(detectors.get(Examples.FOLDS), heldOut);
    }

    private static Anaphoricity learn(
            List<LabelledCandidates> labelledDocuments,
            List<List<Anaphor>> anaphors,
            int withheld,
            PairwiseSettings settings,
            long seed) {
        List<Indicator<Anaphor>> sequence = settings.anaphoricityHierarchy() ? Anaphor.INDICATORS : List.of();
        Examples<Anaphor> examples = new Examples<>(sequence, 1);
        Features features = new Features();
        for (int i = 0; i < labelledDocuments.size(); i++) {
            int[] antecedents = labelledDocuments.get(i).antecedents();
            for (int mention = 0; mention < antecedents.length; mention++) {
                int fold = PairExamples.fold(labelledDocuments, i, mention);
                if (fold != withheld && !labelledDocuments.get(i).document().partial()) {
                    Anaphor anaphor = anaphors.get(i).get(mention);
                    int[] bag = examples.bag(anaphor.features(FeatureSet.PAPER, features));
                    examples.add(anaphor, antecedents[mention] >= 0, fold, bag);
                }
            }
        }
        HierarchyTrainer<Anaphor> grower = new HierarchyTrainer<>(examples.shuffle(seed), learning(settings));
        return new Anaphoricity(
                FeatureSet.PAPER, grower.product(sequence, rows -> {}).cut(Cuts::greedy));
    }

    static PassiveAggressive.Settings learning(PairwiseSettings settings) {
        return new PassiveAggressive.Settings(settings.passes(), settings.aggressiveness(), settings.averaged());
    }
}
