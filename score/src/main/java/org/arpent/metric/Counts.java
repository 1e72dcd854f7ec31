package org.arpent.metric;

import org.arpent.partition.Agreement;

/** The two sides of a recall and of a precision. They add up over documents, as ratios do not. 0/0 is 0. */
public record Counts(
        Fraction recallNumerator,
        Fraction recallDenominator,
        Fraction precisionNumerator,
        Fraction precisionDenominator) {
    /** Counts of {@code correct} things, out of those in the key and those in the response. */
    public static Counts of(long correct, long key, long response) {
        return of(Fraction.of(correct), key, Fraction.of(correct), response);
    }

    /** Counts whose two numerators differ, or are not whole. */
    public static Counts of(Fraction recalled, long key, Fraction precise, long response) {
        return new Counts(recalled, Fraction.of(key), precise, Fraction.of(response));
    }

    /** Counts of what both sides have, out of what each has. */
    public static Counts of(Agreement agreement) {
        return of(agreement.both(), agreement.key(), agreement.response());
    }

    /** The counts of both documents together. */
    public Counts plus(Counts other) {
        return new Counts(
                recallNumerator.plus(other.recallNumerator),
                recallDenominator.plus(other.recallDenominator),
                precisionNumerator.plus(other.precisionNumerator),
                precisionDenominator.plus(other.precisionDenominator));
    }

    /** Whether neither side has anything to count. */
    public boolean isEmpty() {
        return recallDenominator.isZero() && precisionDenominator.isZero();
    }

    /** From 0 to 1. */
    public double recall() {
        return ratio(recallNumerator.doubleValue(), recallDenominator.doubleValue());
    }

    /** From 0 to 1. */
    public double precision() {
        return ratio(precisionNumerator.doubleValue(), precisionDenominator.doubleValue());
    }

    /** The harmonic mean of recall and precision. */
    public double f1() {
        double recall = recall();
        double precision = precision();
        return ratio(2 * precision * recall, precision + recall);
    }

    /** {@link #f1()} without rounding. */
    public Fraction exactF1() {
        Fraction recall = recallNumerator.over(recallDenominator);
        Fraction precision = precisionNumerator.over(precisionDenominator);
        return Fraction.of(2).times(precision).times(recall).over(precision.plus(recall));
    }

    private static double ratio(double numerator, double denominator) {
        return denominator == 0 ? 0 : numerator / denominator;
    }
}
