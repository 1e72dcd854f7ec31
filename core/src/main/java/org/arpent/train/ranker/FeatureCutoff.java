package org.arpent.train.ranker;

import java.util.Arrays;
import org.arpent.learn.FeatureIndex;

/** Tells when a feature has turned up in enough passages to be more than a trait of one text. For one thread. */
final class FeatureCutoff {
    private static final int WORDS_PER_PASSAGE_NEEDED = 10_000;
    private static final int MOST_FOR_CORPUS = 8;
    // Model-labelled text is plentiful, and its rare features would swell the file.
    private static final int TAUGHT_WORDS_PER_PASSAGE_NEEDED = 40_000;
    private static final int MOST = 28;

    private final int needed;
    private final FeatureIndex index = new FeatureIndex();
    // For each feature, the first passages in which it was seen, counted from 1.
    private int[] passages = new int[0];

    private FeatureCutoff(int needed) {
        this.needed = needed;
    }

    /** The more text there is, the more passages a feature needs. */
    static FeatureCutoff of(Schedule schedule) {
        long passages =
                Math.min(MOST_FOR_CORPUS, 1 + Schedule.words(schedule.mainVersions()) / WORDS_PER_PASSAGE_NEEDED)
                        + Schedule.words(schedule.taught().stream()) / TAUGHT_WORDS_PER_PASSAGE_NEEDED;
        return new FeatureCutoff((int) Math.min(MOST, passages));
    }

    /** Notes a sighting, and returns true if it is the one that makes the feature common enough. */
    boolean sight(int feature, int passage) {
        int start = index.add(feature) * needed;
        if (start + needed > passages.length) {
            passages = Arrays.copyOf(passages, 2 * (start + needed));
        }
        for (int at = start; at < start + needed && passages[at] != passage + 1; at++) {
            if (passages[at] == 0) {
                passages[at] = passage + 1;
                return at == start + needed - 1;
            }
        }
        return false;
    }
}
