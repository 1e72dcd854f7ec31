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
 * Measures how scores move with the traits of the key while the error rate stays fixed, and what trivial answers earn.
 * The same settings give the same points.
 */
public final class Bias {
    private static final int GROUPS = 5;

    /**
     * The mean F1 of one metric over the responses of one kind to one group of keys.
     *
     * @param level the factor's mean over the group
     * @param errorRate the share of mentions really spoilt, which is lower than asked when keys leave no room: an
     *     entity of one mention cannot be split. It is 0 for a trivial answer
     * @param standardError that of {@code f1}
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

    private final double rate;
    private final int samples;
    private final long seed;

    /** Throws {@link IllegalArgumentException} unless the rate is above 0 and at most 0.5, with 2 samples or more. */
    public Bias(double rate, int samples, long seed) {
        if (!(rate > 0 && rate <= 0.5) || samples < 2) {
            throw new IllegalArgumentException("the rate must be above 0 and at most 0.5, with 2 samples or more");
        }
        this.rate = rate;
        this.samples = samples;
        this.seed = seed;
    }

    /** The share of a key's mentions that a response gets wrong. */
    public double rate() {
        return rate;
    }

    /** The least number of responses behind each point. */
    public int samples() {
        return samples;
    }

    /** The seed of the keys and of their errors. */
    public long seed() {
        return seed;
    }

    /** Points on generated keys, in which one factor varies at a time. They come by factor, level, answer and metric. */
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
     * Points on given keys, which are sorted into up to five groups along each factor. In real documents the factors
     * move together, so a trend along one may be due to another. Keys without mentions are left out.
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
            Damage.Result damaged = Damage.apply(key, answer, errors, random);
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
