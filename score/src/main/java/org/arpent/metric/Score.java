package org.arpent.metric;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The recall, precision and F1 of a metric. Each is the mean over the metric's parts: most metrics have one, BLANC has
 * up to two, and the CoNLL score has three. With no part, all are 0.
 *
 * @param parts the counts of each part
 */
public record Score(List<Counts> parts) {
    public Score {
        parts = List.copyOf(parts);
    }

    /** {@return the mean of the parts' recalls, from 0 to 1} */
    public double recall() {
        return mean(Counts::recall);
    }

    /** {@return the mean of the parts' precisions, from 0 to 1} */
    public double precision() {
        return mean(Counts::precision);
    }

    /**
     * {@return the mean of the parts' F1, from 0 to 1} With several parts this is not the harmonic mean of {@link
     * #recall()} and {@link #precision()}.
     */
    public double f1() {
        return mean(Counts::f1);
    }

    /** {@return the F1 as an exact fraction} */
    public Fraction exactF1() {
        return parts.stream()
                .map(Counts::exactF1)
                .reduce(Fraction.ZERO, Fraction::plus)
                .over(Fraction.of(parts.size()));
    }

    /**
     * {@return whether neither side has anything that the metric counts} The score is then 0, however good the
     * response.
     */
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
