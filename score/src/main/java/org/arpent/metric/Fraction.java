package org.arpent.metric;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * An exact rational number, in lowest terms with a positive denominator. Scores often meet the triangle inequality
 * with equality, where rounding would make up violations.
 */
public record Fraction(BigInteger numerator, BigInteger denominator) implements Comparable<Fraction> {
    public static final Fraction ZERO = of(0);
    public static final Fraction ONE = of(1);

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

    /** A whole number. */
    public static Fraction of(long whole) {
        return of(whole, 1);
    }

    /** Throws {@link ArithmeticException} if the denominator is 0. */
    public static Fraction of(long numerator, long denominator) {
        return new Fraction(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /** The decimal that a finite double prints as, for a score with roots or logarithms. Its rounding error stays. */
    public static Fraction ofDouble(double value) {
        BigDecimal decimal = BigDecimal.valueOf(value);
        decimal = decimal.setScale(Math.max(0, decimal.scale()));
        return new Fraction(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
    }

    /** The sum. */
    public Fraction plus(Fraction other) {
        return new Fraction(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** The difference. */
    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    /** The product. */
    public Fraction times(Fraction other) {
        return new Fraction(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /** The quotient, or 0 when {@code other} is 0, as in all coreference scorers. */
    public Fraction over(Fraction other) {
        return other.isZero()
                ? ZERO
                : new Fraction(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /** Whether the numerator is 0. */
    public boolean isZero() {
        return numerator.signum() == 0;
    }

    /** The value, rounded. */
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
