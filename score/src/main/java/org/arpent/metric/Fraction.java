package org.arpent.metric;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * An exact rational number, kept in lowest terms with a positive denominator. The audit needs exact values: scores
 * often meet the triangle inequality with equality, where rounding would create false violations.
 *
 * @param numerator the numerator, which carries the sign
 * @param denominator the denominator
 */
public record Fraction(BigInteger numerator, BigInteger denominator) implements Comparable<Fraction> {
    /** The number 0. */
    public static final Fraction ZERO = of(0);
    /** The number 1. */
    public static final Fraction ONE = of(1);

    /**
     * Reduces a fraction to lowest terms.
     *
     * @param numerator any integer
     * @param denominator any integer but 0
     * @throws ArithmeticException if the denominator is 0
     */
    public Fraction {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("division of " + numerator + " by zero");
        }
        if (!denominator.equals(BigInteger.ONE)) {
            BigInteger common = numerator.gcd(denominator);
            common = denominator.signum() < 0 ? common.negate() : common;
            numerator = numerator.divide(common);
            denominator = denominator.divide(common);
        }
    }

    /**
     * Converts an integer.
     *
     * @param whole any integer
     * @return that integer over 1
     */
    public static Fraction of(long whole) {
        return of(whole, 1);
    }

    /**
     * Divides two integers.
     *
     * @param numerator any integer
     * @param denominator any integer but 0
     * @return the quotient in lowest terms
     * @throws ArithmeticException if the denominator is 0
     */
    public static Fraction of(long numerator, long denominator) {
        return new Fraction(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /**
     * Converts a double, for a metric that uses roots or logarithms. The double's rounding error remains.
     *
     * @param value a finite number
     * @return the decimal that the double prints as
     * @throws NumberFormatException if the value is infinite or NaN
     */
    public static Fraction ofDouble(double value) {
        BigDecimal decimal = BigDecimal.valueOf(value);
        decimal = decimal.setScale(Math.max(0, decimal.scale()));
        return new Fraction(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
    }

    /**
     * Adds a fraction.
     *
     * @param other the fraction to add
     * @return the sum
     */
    public Fraction plus(Fraction other) {
        return new Fraction(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /**
     * Subtracts a fraction.
     *
     * @param other the fraction to subtract
     * @return the difference
     */
    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    /**
     * Multiplies by a fraction.
     *
     * @param other the factor
     * @return the product
     */
    public Fraction times(Fraction other) {
        return new Fraction(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /**
     * Divides by a fraction. As in all coreference scorers, division by 0 gives 0.
     *
     * @param other the divisor
     * @return the quotient, or 0 if {@code other} is 0
     */
    public Fraction over(Fraction other) {
        return other.isZero()
                ? ZERO
                : new Fraction(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /** {@return whether this is 0} */
    public boolean isZero() {
        return numerator.signum() == 0;
    }

    /** {@return the value, rounded to a double} */
    public double doubleValue() {
        // A sum over many entity sizes has terms too long for a double, though their ratio is not.
        int excess = Math.max(0, Math.min(numerator.bitLength(), denominator.bitLength()) - 512);
        return numerator.shiftRight(excess).doubleValue()
                / denominator.shiftRight(excess).doubleValue();
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    /** Such as {@code 2/3} or {@code 1}. */
    @Override
    public String toString() {
        return denominator.equals(BigInteger.ONE) ? numerator.toString() : numerator + "/" + denominator;
    }
}
