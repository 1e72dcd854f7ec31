package org.arpent.train.ranker;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.arpent.learn.NetworkLearner;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Pair;
import org.arpent.train.data.LabelledCandidates;

/**
 * One network of a ranker in training. For one thread.
 *
 * @param network the weights of the features
 * @param evidence the networks that read an encoder's evidence, side by side along the hidden layer; none without one
 * @param cutoff admits new features
 */
record RankerLearner(
        FeatureSet templates,
        List<Indicator<Pair>> indicators,
        Candidates.Window window,
        NetworkLearner network,
        List<EvidenceLearner> evidence,
        FeatureCutoff cutoff) {
    private static final int STEPS_PER_SNAPSHOT = 4000;
    private static final int OPEN_DOCUMENTS = 8;

    /** Reads the schedule's passes. The later two thirds of them go into the average. */
    void train(Schedule schedule, long seed, Runnable onDocument) {
        Random random = new Random(seed);
        for (int pass = 0; pass < schedule.passes(); pass++) {
            List<LabelledCandidates> chosen = schedule.pass(pass, seed);
            Collections.shuffle(chosen, random);
            boolean averaged = pass >= schedule.passes() / 3;
            read(chosen.iterator(), averaged && !evidence.isEmpty(), onDocument);
            if (averaged) {
                snapshot();
            }
        }
    }

    /**
     * Reads several documents at once, a mention of each in turn, so that no one text pulls the weights its way.
     *
     * @param snapshots whether to take snapshots on the way. Adam's steps are noisy, and more of them average that out
     */
    private void read(Iterator<LabelledCandidates> unread, boolean snapshots, Runnable onDocument) {
        Deque<DocumentReading> open = new ArrayDeque<>();
        for (int steps = 1; unread.hasNext() || !open.isEmpty(); steps++) {
            if (unread.hasNext() && open.size() < OPEN_DOCUMENTS) {
                open.add(new DocumentReading(unread.next(), this));
            }
            DocumentReading reading = open.remove();
            if (reading.step()) {
                open.add(reading);
            } else {
                onDocument.run();
            }
            if (snapshots && steps % STEPS_PER_SNAPSHOT == 0) {
                snapshot();
            }
        }
    }

    private void snapshot() {
        network.snapshot();
        evidence.forEach(EvidenceLearner::snapshot);
    }
}
