package org.arpent.metric;

import java.util.List;
import org.arpent.partition.Overlap;

/**
 * A way to score a response against a key. An implementation must be a pure function, safe to call from several
 * threads. Name yours in {@code META-INF/services/org.arpent.metric.Metric} to have {@link Metrics#load} find it.
 */
public interface Metric {
    /** A short name for options and JSON, such as {@code bcub}. */
    String name();

    /** The name to print, such as {@code CEAF-m}. */
    default String label() {
        return name();
    }

    /** The counts of one document: one for each part of the metric, and as many for every document. */
    List<Counts> count(Overlap overlap);

    /** The score, given each part's counts summed over one or more documents. By default, the mean of all parts. */
    default Score score(List<Counts> totals) {
        return new Score(totals);
    }

    /** The score of one document. */
    default Score score(Overlap overlap) {
        return score(count(overlap));
    }
}
