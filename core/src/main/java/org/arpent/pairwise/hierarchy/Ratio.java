package org.arpent.pairwise.hierarchy;

import org.arpent.inspect.LinkCounts;

/** The measure that a cut maximises. It does not add up over leaves, but its numerator and its denominator each do. */
public enum Ratio {
    F1(2, 1, 1),
    PRECISION(1, 1, 0),
    RECALL(1, 0, 1);

    private final int tp;
    private final int fp;
    private final int fn;

    Ratio(int tp, int fp, int fn) {
        this.tp = tp;
        this.fp = fp;
        this.fn = fn;
    }

    private long numerator(LinkCounts counts) {
        return tp * counts.tp();
    }

    private long denominator(LinkCounts counts) {
        return tp * counts.tp() + fp * counts.fp() + fn * counts.fn();
    }

    /**
     * N - f D for the counts, where f is the ratio of the reference; scaled by the reference's D to stay whole. It adds
     * up over leaves, and is positive exactly when the counts have the higher ratio.
     */
    long surplus(LinkCounts counts, LinkCounts reference) {
        return numerator(counts) * Math.max(1, denominator(reference)) - numerator(reference) * denominator(counts);
    }
}
