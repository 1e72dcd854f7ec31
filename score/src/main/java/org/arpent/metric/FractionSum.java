package org.arpent.metric;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** An exact sum of many small fractions. Terms of one denominator are added as integers, which keeps it fast. */
final class FractionSum {
    private final Map<Long, Long> numerators = new HashMap<>();

    void add(long numerator, long denominator) {
        numerators.merge(denominator, numerator, Math::addExact);
    }

    Fraction total() {
        BigInteger numerator = BigInteger.ZERO;
        BigInteger common = BigInteger.ONE;
        for (Map.Entry<Long, Long> term : numerators.entrySet()) {
            BigInteger denominator = BigInteger.valueOf(term.getKey());
            BigInteger missing = denominator.divide(denominator.gcd(common.mod(denominator)));
            common = common.multiply(missing);
            numerator = numerator
                    .multiply(missing)
                    .add(common.divide(denominator).multiply(BigInteger.valueOf(term.getValue())));
        }
        return new Fraction(numerator, common);
    }
}
