package org.arpent.evaluate;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.arpent.metric.Counts;
import org.arpent.metric.Metric;
import org.arpent.metric.Score;
import org.arpent.partition.Overlap;

/** A row of an evaluation: a {@link Metric}, or a score that needs the mentions themselves. */
record Measure(
        String name,
        String label,
        BiFunction<Matching, Overlap, List<Counts>> count,
        Function<List<Counts>, Score> score) {
    static final Measure MENTION_OVERLAP = new Measure(
            "mor", "Mention overlap", (matching, overlap) -> List.of(MentionScores.overlap(matching)), Score::new);

    static final Measure ZEROS =
            new Measure("zero", "Zeros", (matching, overlap) -> List.of(MentionScores.zeros(matching)), Score::new);

    static Measure of(Metric metric) {
        return new Measure(metric.name(), metric.label(), (matching, overlap) -> metric.count(overlap), metric::score);
    }
}
