package org.arpent.audit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;

/**
 * The rank correlation between a metric's scores and human ratings of the same responses. It is NaN when all scores or
 * all ratings are equal.
 *
 * <pre>{@code
 * List<Correlation.Item> items = List.of(
 *         new Correlation.Item("story-1", 0.61, 3),
 *         new Correlation.Item("story-2", 0.48, 2),
 *         new Correlation.Item("story-3", 0.75, 5));
 * double rho = Correlation.of(items, 1000, 0.95, 1).spearman().value();  // 1.0
 * }</pre>
 *
 * @param spearman Spearman's rho, with its interval
 * @param kendall Kendall's tau-b, with its interval
 */
public record Correlation(Estimate spearman, Estimate kendall) {
    /**
     * A score and a rating of the same response.
     *
     * @param group a name shared by items that are not independent, such as the responses to one document; they are
     *     resampled together
     * @param score the metric's value
     * @param rating the human rating, on any scale
     */
    public record Item(String group, double score, double rating) {}

    /**
     * Computes Spearman's rho and Kendall's tau-b, with percentile intervals from a bootstrap over the groups.
     *
     * @param items the scored and rated responses
     * @param resamples how many bootstrap resamples to draw
     * @param confidence the level of the intervals, such as 0.95
     * @param seed the random seed
     * @return both correlations
     */
    public static Correlation of(List<Item> items, int resamples, double confidence, long seed) {
        List<List<Item>> groups = List.copyOf(items.stream()
                .collect(Collectors.groupingBy(Item::group, LinkedHashMap::new, Collectors.toList()))
                .values());
        Random random = new Random(seed);
        double[] rho = new double[resamples];
        double[] tau = new double[resamples];
        for (int i = 0; i < resamples; i++) {
            List<Item> sample = groups.stream()
                    .flatMap(group -> groups.get(random.nextInt(groups.size())).stream())
                    .toList();
            rho[i] = apply(Ranks::spearman, sample);
            tau[i] = apply(Ranks::kendall, sample);
        }
        return new Correlation(
                Estimate.of(apply(Ranks::spearman, items), rho, confidence),
                Estimate.of(apply(Ranks::kendall, items), tau, confidence));
    }

    private static double apply(ToDoubleBiFunction<double[], double[]> correlation, List<Item> items) {
        return correlation.applyAsDouble(
                items.stream().mapToDouble(Item::score).toArray(),
                items.stream().mapToDouble(Item::rating).toArray());
    }
}
