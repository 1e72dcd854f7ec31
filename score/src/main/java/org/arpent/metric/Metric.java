package org.arpent.metric;

import java.util.List;
import org.arpent.partition.Overlap;

/**
 * A coreference metric. To add one, turn the overlap table of a document into counts that add up over documents:
 *
 * <pre>{@code
 * public final class LinkF1 implements Metric {
 *     public String name() { return "links"; }
 *     public List<Counts> count(Overlap overlap) { return List.of(Counts.of(overlap.links().coreference())); }
 * }
 * }</pre>
 *
 * <p>An implementation must be a pure function, safe to call from several threads. List it in {@code
 * META-INF/services/org.arpent.metric.Metric} for {@link Metrics#load} to find it.
 */
public interface Metric {
    /** {@return a short name for options and JSON, such as {@code bcub}} */
    String name();

    /** {@return the name for display, such as {@code CEAF-m}} By default it is {@link #name()}. */
    default String label() {
        return name();
    }

    /**
     * Counts one document.
     *
     * @param overlap the document's key and response
     * @return the counts of each part of the metric. Most metrics have one part; the number must be the same for every
     *     document
     */
    List<Counts> count(Overlap overlap);

    /**
     * Turns summed counts into a score. By default that is the mean over the parts.
     *
     * @param totals each part's counts, summed over one or more documents
     * @return the recall, precision and F1
     */
    default Score score(List<Counts> totals) {
        return new Score(totals);
    }

    /**
     * Scores one document.
     *
     * @param overlap the document's key and response
     * @return the recall, precision and F1
     */
    default Score score(Overlap overlap) {
        return score(count(overlap));
    }
}
