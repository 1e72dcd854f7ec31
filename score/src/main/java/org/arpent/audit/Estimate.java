package org.arpent.audit;

import java.util.Arrays;

/** A value with its confidence interval. What is undefined is NaN. */
public record Estimate(double value, double low, double high) {
    /**
     * The percentile interval of a bootstrap. Resamples that are NaN are left out.
     *
     * @param confidence such as 0.95
     */
    public static Estimate of(double value, double[] resamples, double confidence) {
        double[] sorted =
                Arrays.stream(resamples).filter(v -> !Double.isNaN(v)).sorted().toArray();
        if (sorted.length == 0) {
            return new Estimate(value, Double.NaN, Double.NaN);
        }
        int tail = (int) ((1 - confidence) / 2 * sorted.length);
        return new Estimate(value, sorted[tail], sorted[sorted.length - 1 - tail]);
    }
}
