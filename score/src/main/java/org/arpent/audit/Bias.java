package org.arpent.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.metric.Metric;
import org.arpent.partition.Overlap;

/**
 * Measures how a metric depends on properties of the key, such as the share of singletons, while the error rate stays
 * fixed. It also measures what trivial baselines score. The same settings give the same results.
 *
 * <pre>{@code
 * for (Bias.Point point : new Bias(0.1, 20, 1).generated(List.of(Metrics.MUC), done -> {})) {
 *     System.out.println(point.factor() + " " + point.level() + " " + point.answer() + " " + point.f1());
 * }
 * }</pre>
 *
 * @param rate the share of a key's mentions that a response gets wrong
 * @param samples the least number of responses behind each point
 * @param seed the random seed
 */
public record Bias(double rate, int samples, long seed) {
    private static final int GROUPS = 5;

    /**
     * The mean F1 of one metric, over simulated responses of one kind to one group of keys.
     *
     * @param factor the property of the keys that varies between groups
     * @param level the factor's mean over this group
     * @param answer how the responses were made
     * @param errorRate the share of mentions really made wrong. It is lower than asked when the keys leave no room,
     *     since a singleton cannot be split, and 0 for a trivial baseline
     * @param metric the metric
     * @param f1 its mean F1
     * @param standardError the standard error of that mean
     */
    public record Point(
            Factor factor,
            double level,
            Answer answer,
            double errorRate,
            Metric metric,
            double f1,
            double standardError) {}

    private record Group(Factor factor, List<Partition> keys) {}

    /**
     * Checks its arguments.
     *
     * @throws IllegalArgumentException unless {@code rate} is above 0 and at most 0.5, and {@code samples} is 2 or more
     */
    public Bias {
        if (!(rate > 0 && rate <= 0.5) || samples < 2) {
            throw new IllegalArgumentException("the rate must be above 0 and at most 0.5, with 2 samples or more");
        }
    }

    /**
     * Runs the simulation on generated keys, in which one factor varies at a time.
     *
     * @param metrics the metrics to measure
     * @param progress called with the share of the work done, from 0 to 1, possibly from several threads
     * @return the points, ordered by factor, level, answer and metric
     */
    public List<Point> generated(List<Metric> metrics, DoubleConsumer progress) {
        Random random = new Random(seed);
        List<Group> groups = new ArrayList<>();
        for (Factor factor : Factor.values()) {
            for (int level : factor.levels()) {
                groups.add(new Group(
                        factor,
                        Stream.generate(() -> factor.generate(level, random))
                                .limit(samples)
                                .toList()));
            }
        }
        return measure(groups, metrics, progress);
    }

    /**
     * Runs the simulation on your own keys, sorted into up to five groups along each factor. In real documents the
     * factors vary together, so a trend along one may be due to another.
     *
     * @param keys the gold entities of each document; keys without mentions are left out
     * @param metrics the metrics to measure
     * @param progress called with the share of the work done, from 0 to 1, possibly from several threads
     * @return the points, ordered by factor, level, answer and metric
     */
    public List<Point> on(List<Partition> keys, List<Metric> metrics, DoubleConsumer progress) {
        List<Partition> usable = keys.stream()
                .filter(key -> key.mentions() > 0)
                .map(key -> Partition.ofSizes(
                        key.entities().stream().map(List::size).toList()))
                .toList();
        List<Group> groups = new ArrayList<>();
        for (Factor factor : Factor.values()) {
            Map<Double, List<Partition>> byValue = new TreeMap<>();
            usable.forEach(key -> byValue.computeIfAbsent(factor.of(key), v -> new ArrayList<>())
                    .add(key));
            Map<Integer, List<Partition>> byQuantile = new TreeMap<>();
            int before = 0;
            for (List<Partition> alike : byValue.values()) {
                byQuantile
                        .computeIfAbsent(before * GROUPS / usable.size(), q -> new ArrayList<>())
                        .addAll(alike);
                before += alike.size();
            }
            byQuantile.values().forEach(group -> groups.add(new Group(factor, group)));
        }
        return measure(groups, metrics, progress);
    }

    private List<Point> measure(List<Group> groups, List<Metric> metrics, DoubleConsumer progress) {
        Answer[] answers = Answer.values();
        long[] seeds =
                new Random(seed).longs((long) groups.size() * answers.length).toArray();
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, seeds.length)
                .parallel()
                .boxed()
                .flatMap(i -> {
                    List<Point> points = measure(
                            groups.get(i / answers.length), answers[i % answers.length], metrics, new Random(seeds[i]));
                    progress.accept((double) done.incrementAndGet() / seeds.length);
                    return points.stream();
                })
                .toList();
    }

    private List<Point> measure(Group group, Answer answer, List<Metric> metrics, Random random) {
        int size = group.keys.size();
        int draws = (samples + size - 1) / size * size;
        double[][] f1 = new double[metrics.size()][draws];
        double[] rates = new double[draws];
        for (int draw = 0; draw < draws; draw++) {
            Partition key = group.keys.get(draw % size);
            // Rounding up at random keeps the mean rate right in short documents.
            int errors = (int) (rate * key.mentions() + random.nextDouble());
            ErrorSimulator.Result damaged = ErrorSimulator.apply(key, answer, errors, random);
            rates[draw] = (double) damaged.errors() / key.mentions();
            Overlap overlap = key.overlap(damaged.response());
            for (int m = 0; m < metrics.size(); m++) {
                f1[m][draw] = metrics.get(m).score(overlap).f1();
            }
        }
        double level = mean(group.keys.stream().mapToDouble(group.factor::of).toArray());
        return IntStream.range(0, metrics.size())
                .mapToObj(m -> new Point(
                        group.factor, level, answer, mean(rates), metrics.get(m), mean(f1[m]), standardError(f1[m])))
                .toList();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    private static double standardError(double[] values) {
        double mean = mean(values);
        double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
        return Math.sqrt(squares / (values.length - 1) / values.length);
    }
}
