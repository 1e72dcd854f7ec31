package org.arpent.metric;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A recall, a precision and an F1, each the mean over some parts. Most metrics have one part, BLANC has up to two, and
 * the CoNLL mean has three. With no part, all are 0.
 */
public record Score(List<Counts> parts) {
    public Score {
        parts = List.copyOf(parts);
    }

    /** The mean of the parts' recalls. */
    public double recall() {
        return mean(Counts::recall);
    }

    /** The mean of the parts' precisions. */
    public double precision() {
        return mean(Counts::precision);
    }

    /** The mean of the parts' F1, which for several parts is not the harmonic mean of recall and precision. */
    public double f1() {
        return mean(Counts::f1);
    }

    /** {@link #f1()} without rounding. */
    public Fraction exactF1() {
        return parts.stream()
                .map(Counts::exactF1)
                .reduce(Fraction.ZERO, Fraction::plus)
                .over(Fraction.of(parts.size()));
    }

    /** Whether neither side has anything that the metric counts, so that its 0 says nothing of the response. */
    public boolean isEmpty() {
        return parts.stream().allMatch(Counts::isEmpty);
    }

    private double mean(ToDoubleFunction<Counts> value) {
        double sum = 0;
        for (Counts part : parts) {
            sum += value.applyAsDouble(part);
        }
        return parts.isEmpty() ? 0 : sum / parts.size();
    }
}
