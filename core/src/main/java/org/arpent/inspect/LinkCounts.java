package org.arpent.inspect;

/**
 * How often a classifier of links was right and wrong.
 *
 * @param tp true positives: right links that it made
 * @param fp false positives: wrong links that it made
 * @param fn false negatives: right links that it missed
 */
public record LinkCounts(long tp, long fp, long fn) {
    /** The counts before any decision. */
    public static final LinkCounts ZERO = new LinkCounts(0, 0, 0);

    /**
     * Counts one decision.
     *
     * @param predicted whether the classifier made the link
     * @param positive whether the link is right
     * @return the counts of that decision alone
     */
    public static LinkCounts of(boolean predicted, boolean positive) {
        return new LinkCounts(
                predicted && positive ? 1 : 0, predicted && !positive ? 1 : 0, !predicted && positive ? 1 : 0);
    }

    /**
     * {@return the sum of these counts and others}
     *
     * @param other the counts to add
     */
    public LinkCounts plus(LinkCounts other) {
        return new LinkCounts(tp + other.tp, fp + other.fp, fn + other.fn);
    }

    /** {@return TP / (TP + FP), or 0 without a true positive} */
    public double precision() {
        return tp == 0 ? 0 : (double) tp / (tp + fp);
    }

    /** {@return TP / (TP + FN), or 0 without a true positive} */
    public double recall() {
        return tp == 0 ? 0 : (double) tp / (tp + fn);
    }

    /** {@return 2 TP / (2 TP + FP + FN), or 0 without a true positive} */
    public double f1() {
        return tp == 0 ? 0 : 2.0 * tp / (2 * tp + fp + fn);
    }
}
