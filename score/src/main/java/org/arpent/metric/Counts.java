package org.arpent.metric;

import org.arpent.partition.Agreement;

/**
 * The numerators and denominators of a recall and a precision. Unlike ratios, they can be added over documents. A ratio
 * of 0/0 counts as 0.
 *
 * @param recallNumerator how much of the key the response recovers
 * @param recallDenominator how much the key has
 * @param precisionNumerator how much of the response is correct
 * @param precisionDenominator how much the response has
 */
public record Counts(
        Fraction recallNumerator,
        Fraction recallDenominator,
        Fraction precisionNumerator,
        Fraction precisionDenominator) {
    /**
     * Makes counts in which recall and precision share a whole numerator.
     *
     * @param correct how many items both sides have
     * @param key how many the key has
     * @param response how many the response has
     * @return counts with recall {@code correct / key} and precision {@code correct / response}
     */
    public static Counts of(long correct, long key, long response) {
        return of(Fraction.of(correct), key, Fraction.of(correct), response);
    }

    /**
     * Makes counts whose numerators differ, or are not whole.
     *
     * @param recalled the numerator of recall
     * @param key the denominator of recall
     * @param precise the numerator of precision
     * @param response the denominator of precision
     * @return the counts
     */
    public static Counts of(Fraction recalled, long key, Fraction precise, long response) {
        return new Counts(recalled, Fraction.of(key), precise, Fraction.of(response));
    }

    /**
     * Makes counts from the number of items on each side and on both.
     *
     * @param agreement those three numbers
     * @return counts in which the items on both sides are the correct ones
     */
    public static Counts of(Agreement agreement) {
        return of(agreement.both(), agreement.key(), agreement.response());
    }

    /**
     * Adds the counts of another document.
     *
     * @param other counts of the same metric
     * @return the sum, field by field
     */
    public Counts plus(Counts other) {
        return new Counts(
                recallNumerator.plus(other.recallNumerator),
                recallDenominator.plus(other.recallDenominator),
                precisionNumerator.plus(other.precisionNumerator),
                precisionDenominator.plus(other.precisionDenominator));
    }

    /** {@return whether both denominators are 0, so that there was nothing to score} */
    public boolean isEmpty() {
        return recallDenominator.isZero() && precisionDenominator.isZero();
    }

    /** {@return the recall, from 0 to 1} */
    public double recall() {
        return ratio(recallNumerator.doubleValue(), recallDenominator.doubleValue());
    }

    /** {@return the precision, from 0 to 1} */
    public double precision() {
        return ratio(precisionNumerator.doubleValue(), precisionDenominator.doubleValue());
    }

    /** {@return the harmonic mean of recall and precision} */
    public double f1() {
        double recall = recall();
        double precision = precision();
        return ratio(2 * precision * recall, precision + recall);
    }

    /** {@return the F1 as an exact fraction} */
    public Fraction exactF1() {
        Fraction recall = recallNumerator.over(recallDenominator);
        Fraction precision = precisionNumerator.over(precisionDenominator);
        return Fraction.of(2).times(precision).times(recall).over(precision.plus(recall));
    }

    private static double ratio(double numerator, double denominator) {
        return denominator == 0 ? 0 : numerator / denominator;
    }
}
