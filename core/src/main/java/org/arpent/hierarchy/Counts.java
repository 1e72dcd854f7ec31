package org.arpent.hierarchy;

/** A classifier's true positives, false positives and false negatives. */
public record Counts(long tp, long fp, long fn) {
    public static final Counts ZERO = new Counts(0, 0, 0);

    /** Those of one decision. */
    public static Counts of(boolean predicted, boolean positive) {
        return new Counts(
                predicted && positive ? 1 : 0, predicted && !positive ? 1 : 0, !predicted && positive ? 1 : 0);
    }

    public Counts plus(Counts other) {
        return new Counts(tp + other.tp, fp + other.fp, fn + other.fn);
    }

    /** 2 TP / (2 TP + FP + FN), and 0 without a true positive. */
    public double f1() {
        return Ratio.F1.of(this);
    }
}
