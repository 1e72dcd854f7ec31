package org.arpent.evaluate;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.arpent.metric.Counts;
import org.arpent.metric.Metric;
import org.arpent.metric.Score;
import org.arpent.partition.Overlap;

/**
 * One metric of an evaluation: a {@link Metric}, which sees only the overlap table, or a score that needs the mentions
 * themselves.
 */
record CountedMetric(
        String name,
        String label,
        BiFunction<MentionMatching, Overlap, List<Counts>> count,
        Function<List<Counts>, Score> score) {
    static final CountedMetric MENTION_OVERLAP = new CountedMetric(
            "mor", "Mention overlap", (matching, overlap) -> List.of(MentionScores.overlap(matching)), Score::new);

    static final CountedMetric ZEROS = new CountedMetric(
            "zero", "Zeros", (matching, overlap) -> List.of(MentionScores.zeros(matching)), Score::new);

    static CountedMetric of(Metric metric) {
        return new CountedMetric(
                metric.name(), metric.label(), (matching, overlap) -> metric.count(overlap), metric::score);
    }
}
