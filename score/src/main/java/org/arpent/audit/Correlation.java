package org.arpent.audit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;

/** How well a score ranks responses as people do. A correlation is NaN when all scores or all ratings are equal. */
public final class Correlation {
    /**
     * A score beside a rating of the same response.
     *
     * @param group items of one group, such as the responses to one document, are not independent, and so are
     *     resampled together
     */
    public record Item(String group, double score, double rating) {}

    private final Estimate spearman;
    private final Estimate kendall;

    private Correlation(Estimate spearman, Estimate kendall) {
        this.spearman = spearman;
        this.kendall = kendall;
    }

    /** Spearman's rho and Kendall's tau-b, with percentile intervals from a seeded bootstrap over the groups. */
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

    /** Spearman's rho, with its interval. */
    public Estimate spearman() {
        return spearman;
    }

    /** Kendall's tau-b, with its interval. */
    public Estimate kendall() {
        return kendall;
    }

    private static double apply(ToDoubleBiFunction<double[], double[]> correlation, List<Item> items) {
        return correlation.applyAsDouble(
                items.stream().mapToDouble(Item::score).toArray(),
                items.stream().mapToDouble(Item::rating).toArray());
    }
}
