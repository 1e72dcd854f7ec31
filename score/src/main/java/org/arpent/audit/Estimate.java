package org.arpent.audit;

import java.util.Arrays;

/**
 * A value with its confidence interval. Whatever is undefined is NaN.
 *
 * @param value the value on the observed data
 * @param low the lower end of the interval
 * @param high the upper end
 */
public record Estimate(double value, double low, double high) {
    /**
     * Takes the percentile interval of a bootstrap.
     *
     * @param value the value on the observed data
     * @param resamples the value on each resample; those that are NaN are left out
     * @param confidence the level of the interval, such as 0.95
     * @return the value with its interval, whose ends are NaN if no resample is left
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
