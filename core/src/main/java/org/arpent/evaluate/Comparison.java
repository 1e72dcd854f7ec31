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
 * Tells whether two responses to one key differ by more than the luck of which documents were chosen. Documents are the
 * unit of both tests, and each resample sums their counts before it divides, as a corpus score does.
 */
public final class Comparison {
    /** Differences closer than this are equal but for rounding. */
    private static final double TIE = 1e-8;

    private static final long GRAIN = 1L << 30;

    /**
     * One metric's F1 for the two responses, with intervals from a paired bootstrap.
     *
     * @param difference B less A
     * @param p the two-sided p-value of approximate randomisation: how often swapping the responses in random documents
     *     gives as large a difference. It is exact when the rounds are enough to try every swap
     */
    public record Result(String name, String label, Estimate a, Estimate b, Estimate difference, double p) {}

    private final int rounds;
    private final double confidence;
    private final long seed;

    /** Throws {@link IllegalArgumentException} unless there is a round, and the confidence lies between 0 and 1. */
    public Comparison(int rounds, double confidence, long seed) {
        if (rounds < 1 || !(confidence > 0 && confidence < 1)) {
            throw new IllegalArgumentException("a comparison needs a round or more, and a confidence between 0 and 1");
        }
        this.rounds = rounds;
        this.confidence = confidence;
        this.seed = seed;
    }

    /** How many resamples and shuffles are drawn: one or more. */
    public int rounds() {
        return rounds;
    }

    /** The level of the intervals, such as 0.95. */
    public double confidence() {
        return confidence;
    }

    /** The same seed gives the same results. */
    public long seed() {
        return seed;
    }

    /**
     * A result for each metric named: any of {@link Scores#names()}, or {@code conll}.
     *
     * @param a an evaluation of the same documents as {@code b}, in the same order and by the same metrics
     * @param progress hears the share of the work that is done
     */
    public List<Result> of(Evaluation a, Evaluation b, List<String> names, DoubleConsumer progress) {
        if (!ids(a).equals(ids(b)) || !a.total().names().equals(b.total().names())) {
            throw new IllegalArgumentException("both evaluations must have the same documents and metrics");
        }
        List<Result> results = new ArrayList<>();
        for (String name : names) {
            results.add(compare(new Table(a, name), new Table(b, name)));
            progress.accept((double) results.size() / names.size());
        }
        return results;
    }

    private static List<String> ids(Evaluation evaluation) {
        return evaluation.documents().stream().map(Evaluation.Row::id).toList();
    }

    /** Every metric starts from the seed, and so sees the same resamples. */
    private Result compare(Table a, Table b) {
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

    private double randomise(Table a, Table b, double observed, Random random) {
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
            asLarge += Math.abs(a.f1(sumB) - a.f1(sumA)) >= observed - TIE ? 1 : 0;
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
    private static final class Table {
        final String name;
        final Scores total;
        final int width;
        final double[][] rows;

        Table(Evaluation evaluation, String name) {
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
                parts.add(new Counts(near(sums[i]), near(sums[i + 1]), near(sums[i + 2]), near(sums[i + 3])));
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

        private static Fraction near(double value) {
            return value == Math.rint(value) || Math.abs(value) >= GRAIN
                    ? Fraction.of(Math.round(value))
                    : Fraction.of(Math.round(value * GRAIN), GRAIN);
        }
    }
}
