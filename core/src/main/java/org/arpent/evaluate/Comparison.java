package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.arpent.audit.Estimate;
import org.arpent.metric.Counts;
import org.arpent.metric.Fraction;

/**
 * Tests whether two systems' scores on one corpus differ significantly, by a paired bootstrap and by approximate
 * randomisation. Both tests resample whole documents, and sum their counts before dividing, as a corpus score does.
 *
 * <pre>{@code
 * Comparison.Result result = new Comparison(10_000, 0.95, 1)
 *         .of(baseline, mine, List.of("conll"), done -> {})
 *         .get(0);
 * boolean significant = result.p() < 0.05;
 * }</pre>
 *
 * @param rounds how many bootstrap resamples, and how many random swaps, to draw
 * @param confidence the level of the intervals, such as 0.95
 * @param seed the random seed; the same seed gives the same results
 */
public record Comparison(int rounds, double confidence, long seed) {
    /** Differences closer than this are equal but for rounding. */
    private static final double ROUNDING_TOLERANCE = 1e-8;

    private static final long FIXED_POINT_SCALE = 1L << 30;

    /**
     * One metric's F1 for the two systems, with confidence intervals from a paired bootstrap.
     *
     * @param name the metric's name, such as {@code bcub}
     * @param label the metric's name for display
     * @param a the first system's F1
     * @param b the second system's F1
     * @param difference the second F1 minus the first
     * @param p the two-sided p-value of approximate randomisation: how often swapping the two responses in random
     *     documents gives a difference at least as large. It is exact when there are enough rounds to try every swap
     */
    public record Result(String name, String label, Estimate a, Estimate b, Estimate difference, double p) {}

    /**
     * Checks its arguments.
     *
     * @throws IllegalArgumentException if {@code rounds} is below 1, or {@code confidence} is not strictly between 0
     *     and 1
     */
    public Comparison {
        if (rounds < 1 || !(confidence > 0 && confidence < 1)) {
            throw new IllegalArgumentException("a comparison needs a round or more, and a confidence between 0 and 1");
        }
    }

    /**
     * Compares two systems on each of the named metrics.
     *
     * @param a the evaluation of the first system
     * @param b the evaluation of the second, with the same documents in the same order and the same metrics
     * @param names metrics from {@link Scores#names()}, or {@code conll}
     * @param progress called with the share of the work done, from 0 to 1
     * @return a result for each name, in order
     * @throws IllegalArgumentException if the evaluations differ in documents or metrics, or a name is unknown
     */
    public List<Result> of(Evaluation a, Evaluation b, List<String> names, DoubleConsumer progress) {
        if (!ids(a).equals(ids(b)) || !a.total().names().equals(b.total().names())) {
            throw new IllegalArgumentException("both evaluations must have the same documents and metrics");
        }
        List<Result> results = new ArrayList<>();
        for (String name : names) {
            results.add(compare(new CountsByDocument(a, name), new CountsByDocument(b, name)));
            progress.accept((double) results.size() / names.size());
        }
        return results;
    }

    private static List<String> ids(Evaluation evaluation) {
        return evaluation.documents().stream().map(Evaluation.Row::id).toList();
    }

    /** Every metric starts from the seed, and so sees the same resamples. */
    private Result compare(CountsByDocument a, CountsByDocument b) {
        Random random = new Random(seed);
        double[] first = new double[rounds];
        double[] second = new double[rounds];
        double[] gaps = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            double[] sumA = new double[a.width];
            double[] sumB = new double[a.width];
            for (int drawn = 0; drawn < a.rows.length; drawn++) {
                int document = random.nextInt(a.rows.length);
                add(sumA, a.rows[document]);
                add(sumB, b.rows[document]);
            }
            first[round] = a.f1(sumA);
            second[round] = a.f1(sumB);
            gaps[round] = second[round] - first[round];
        }
        double scoreA = a.total.score(a.name).f1();
        double scoreB = b.total.score(a.name).f1();
        return new Result(
                a.name,
                a.total.label(a.name),
                Estimate.of(scoreA, first, confidence),
                Estimate.of(scoreB, second, confidence),
                Estimate.of(scoreB - scoreA, gaps, confidence),
                randomise(a, b, Math.abs(scoreB - scoreA), random));
    }

    private double randomise(CountsByDocument a, CountsByDocument b, double observed, Random random) {
        int documents = a.rows.length;
        boolean exact = documents < Integer.SIZE - 1 && 1 << documents <= rounds;
        int shuffles = exact ? 1 << documents : rounds;
        int asLarge = 0;
        for (int shuffle = 0; shuffle < shuffles; shuffle++) {
            double[] sumA = new double[a.width];
            double[] sumB = new double[a.width];
            for (int document = 0; document < documents; document++) {
                boolean swapped = exact ? (shuffle >> document & 1) == 1 : random.nextBoolean();
                add(swapped ? sumB : sumA, a.rows[document]);
                add(swapped ? sumA : sumB, b.rows[document]);
            }
            asLarge += Math.abs(a.f1(sumB) - a.f1(sumA)) >= observed - ROUNDING_TOLERANCE ? 1 : 0;
        }
        // A sampled test counts the observed split as one more shuffle, so that p is never 0.
        return exact ? (double) asLarge / shuffles : (asLarge + 1.0) / (shuffles + 1.0);
    }

    private static void add(double[] sum, double[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += row[i];
        }
    }

    /** One metric's counts as doubles, which are quick to add: a row for each document, four columns for each part. */
    private static final class CountsByDocument {
        final String name;
        final Scores total;
        final int width;
        final double[][] rows;

        CountsByDocument(Evaluation evaluation, String name) {
            this.name = name;
            total = evaluation.total();
            width = flatten(total.counts(name)).length;
            rows = evaluation.documents().stream()
                    .map(row -> flatten(row.scores().counts(name)))
                    .toArray(double[][]::new);
        }

        double f1(double[] sums) {
            List<Counts> parts = new ArrayList<>();
            for (int i = 0; i < width; i += 4) {
                parts.add(new Counts(
                        toFraction(sums[i]),
                        toFraction(sums[i + 1]),
                        toFraction(sums[i + 2]),
                        toFraction(sums[i + 3])));
            }
            return total.score(name, parts).f1();
        }

        private static double[] flatten(List<Counts> parts) {
            return parts.stream()
                    .flatMapToDouble(part -> DoubleStream.of(
                            part.recallNumerator().doubleValue(),
                            part.recallDenominator().doubleValue(),
                            part.precisionNumerator().doubleValue(),
                            part.precisionDenominator().doubleValue()))
                    .toArray();
        }

        private static Fraction toFraction(double value) {
            return value == Math.rint(value) || Math.abs(value) >= FIXED_POINT_SCALE
                    ? Fraction.of(Math.round(value))
                    : Fraction.of(Math.round(value * FIXED_POINT_SCALE), FIXED_POINT_SCALE);
        }
    }
}
