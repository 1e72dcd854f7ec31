package org.arpent.hierarchy;

/** A classifier's true positives, false positives and false negatives. */
public record LinkCounts(long tp, long fp, long fn) {
    public static final LinkCounts ZERO = new LinkCounts(0, 0, 0);

    /** Those of one decision. */
    public static LinkCounts of(boolean predicted, boolean positive) {
        return new LinkCounts(
                predicted && positive ? 1 : 0, predicted && !positive ? 1 : 0, !predicted && positive ? 1 : 0);
    }

    public LinkCounts plus(LinkCounts other) {
        return new LinkCounts(tp + other.tp, fp + other.fp, fn + other.fn);
    }

    /** 2 TP / (2 TP + FP + FN), and 0 without a true positive. */
    public double f1() {
        return Ratio.F1.of(this);
    }
}
