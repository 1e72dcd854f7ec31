package org.arpent.pairwise.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.pairwise.PairwiseSettings.Sampling;
import org.arpent.pairwise.hierarchy.Examples;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.pairwise.model.PairFeatures;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.train.data.LabelledCandidates;

/** Turns labelled documents into labelled pairs. The annotation gives the labels and the sampling, and nothing else. */
record PairExamples(List<LabelledCandidates> labelledDocuments, Candidates.Window window, Sampling sampling) {
    /** A document lies in one fold, unless there are fewer documents than folds: then each is cut into stretches. */
    static int fold(List<LabelledCandidates> labelledDocuments, int labelled, int mention) {
        return labelledDocuments.size() >= Examples.FOLDS
                ? labelled % Examples.FOLDS
                : mention
                        * Examples.FOLDS
                        / labelledDocuments.get(labelled).mentions().size();
    }

    /** Reads the pairs, given each mention's anaphoricity by document. */
    Examples<Pair> read(List<Indicator<Pair>> indicators, float[][] anaphoricity) {
        Examples<Pair> examples = new Examples<>(indicators, 3);
        for (int i = 0; i < labelledDocuments.size(); i++) {
            LabelledCandidates labelled = labelledDocuments.get(i);
            CandidateMentions mentions = labelled.mentions();
            EntitiesSoFar unlinked = new EntitiesSoFar(mentions);
            Candidates candidates = new Candidates(mentions, unlinked, window);
            Pair pair = new Pair(mentions, unlinked);
            PairFeatures features = new PairFeatures(FeatureSet.PAPER, mentions);
            int[][] lefts = new int[mentions.size()][];
            for (int right = 0; right < mentions.size(); right++) {
                lefts[right] = examples.bag(features.ofLeft(right));
                int[] own = examples.bag(features.ofRight(right, anaphoricity[i][right]));
                int fold = fold(labelledDocuments, i, right);
                pair.start(right);
                for (int left : sample(labelled, right, candidates.of(right), sampling)) {
                    int[] both = examples.bag(features.ofPair(pair.next(left)));
                    examples.add(pair, labelled.corefer(left, right), fold, lefts[left], own, both);
                }
                unlinked.add(right, -1);
            }
        }
        return examples;
    }

    /** The candidates to learn from, nearest first. Partial annotation speaks only of pairs that it marks both ends of. */
    static int[] sample(LabelledCandidates labelled, int right, int[] candidates, Sampling sampling) {
        int[] known = labelled.document().partial()
                ? Arrays.stream(candidates)
                        .filter(left -> Math.min(labelled.entities()[left], labelled.entities()[right])
                                != LabelledCandidates.UNMARKED)
                        .toArray()
                : candidates;
        if (sampling == Sampling.ALL) {
            return known;
        }
        CandidateMentions mentions = labelled.mentions();
        int[] antecedents = Arrays.stream(known)
                .filter(left -> labelled.corefer(left, right))
                .toArray();
        if (antecedents.length == 0) {
            return antecedents;
        }
        boolean choosy = sampling == Sampling.NG_CARDIE && !mentions.get(right).isPronoun();
        int chosen = IntStream.of(antecedents)
                .filter(left -> !choosy || !mentions.get(left).isPronoun())
                .findFirst()
                .orElse(antecedents[0]);
        return Arrays.stream(known)
                .filter(left -> left == chosen || (left > chosen && !labelled.corefer(left, right)))
                .toArray();
    }
}
