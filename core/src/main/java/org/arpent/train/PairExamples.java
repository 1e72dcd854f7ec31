package org.arpent.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.feature.Candidates;
import org.arpent.feature.Entities;
import org.arpent.feature.FeatureSet;
import org.arpent.feature.Pair;
import org.arpent.hierarchy.Examples;
import org.arpent.hierarchy.Indicator;
import org.arpent.link.PairFeatures;
import org.arpent.mention.Discourse;
import org.arpent.pairwise.PairwiseSettings.Sampling;

/** Turns lessons into labelled pairs. The annotation gives the labels and the sampling, and nothing else. */
record PairExamples(List<Lesson> lessons, Candidates.Window window, Sampling sampling) {
    /** A document lies in one fold, unless there are fewer documents than folds: then each is cut into stretches. */
    static int fold(List<Lesson> lessons, int lesson, int mention) {
        return lessons.size() >= Examples.FOLDS
                ? lesson % Examples.FOLDS
                : mention * Examples.FOLDS / lessons.get(lesson).discourse().size();
    }

    /** Reads the pairs, given each mention's anaphoricity by lesson. */
    Examples<Pair> read(List<Indicator<Pair>> indicators, float[][] anaphoricity) {
        Examples<Pair> examples = new Examples<>(indicators, 3);
        for (int i = 0; i < lessons.size(); i++) {
            Lesson lesson = lessons.get(i);
            Discourse discourse = lesson.discourse();
            Entities unlinked = new Entities(discourse);
            Candidates candidates = new Candidates(discourse, unlinked, window);
            Pair pair = new Pair(discourse, unlinked);
            PairFeatures features = new PairFeatures(FeatureSet.PAPER, discourse);
            int[][] lefts = new int[discourse.size()][];
            for (int right = 0; right < discourse.size(); right++) {
                lefts[right] = examples.bag(features.ofLeft(right));
                int[] own = examples.bag(features.ofRight(right, anaphoricity[i][right]));
                int fold = fold(lessons, i, right);
                pair.start(right);
                for (int left : sample(lesson, right, candidates.of(right), sampling)) {
                    int[] both = examples.bag(features.ofPair(pair.next(left)));
                    examples.add(pair, lesson.corefer(left, right), fold, lefts[left], own, both);
                }
                unlinked.add(right, -1);
            }
        }
        return examples;
    }

    /** The candidates to learn from, nearest first. Partial annotation speaks only of pairs that it marks both ends of. */
    static int[] sample(Lesson lesson, int right, int[] candidates, Sampling sampling) {
        int[] known = lesson.sample().partial()
                ? Arrays.stream(candidates)
                        .filter(left -> Math.min(lesson.entities()[left], lesson.entities()[right]) != Lesson.UNMARKED)
                        .toArray()
                : candidates;
        if (sampling == Sampling.ALL) {
            return known;
        }
        Discourse discourse = lesson.discourse();
        int[] antecedents =
                Arrays.stream(known).filter(left -> lesson.corefer(left, right)).toArray();
        if (antecedents.length == 0) {
            return antecedents;
        }
        boolean choosy =
                sampling == Sampling.NG_CARDIE && !discourse.phrase(right).isPronoun();
        int chosen = IntStream.of(antecedents)
                .filter(left -> !choosy || !discourse.phrase(left).isPronoun())
                .findFirst()
                .orElse(antecedents[0]);
        return Arrays.stream(known)
                .filter(left -> left == chosen || (left > chosen && !lesson.corefer(left, right)))
                .toArray();
    }
}
