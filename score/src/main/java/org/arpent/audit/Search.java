package org.arpent.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.audit.Property.Term;
import org.arpent.metric.Fraction;
import org.arpent.metric.Metric;
import org.arpent.partition.Overlap;

/**
 * Looks for violations of each {@link Property} among random partitions, at sizes too large for a {@link Census}. A
 * counter-example is shrunk until no mention can be removed. The same settings give the same findings.
 *
 * <pre>{@code
 * List<Finding> findings = new Search(40, Mentions.DIFFERENT, 2000, 1).run(List.of(Metrics.LEA), done -> {});
 * }</pre>
 *
 * @param n the number of mentions
 * @param mentions whether each partition holds all n mentions, or any of them
 * @param trials how many triples of partitions to draw
 * @param seed the random seed
 */
public record Search(int n, Mentions mentions, int trials, long seed) {
    private static final List<Property> PROPERTIES = List.of(Property.values());

    /**
     * Checks its arguments.
     *
     * @throws IllegalArgumentException if {@code n} or {@code trials} is below 1
     */
    public Search {
        if (n < 1 || trials < 1) {
            throw new IllegalArgumentException("a search needs at least one mention and one trial");
        }
    }

    /**
     * Checks every property on the random triples.
     *
     * @param metrics the metrics to check
     * @param progress called with the share of the work done, from 0 to 1, possibly from several threads
     * @return a finding for each metric and property, ordered by metric, with counts over the triples drawn
     */
    public List<Finding> run(List<Metric> metrics, DoubleConsumer progress) {
        long[] seeds = new SplittableRandom(seed).longs(trials).toArray();
        AtomicInteger done = new AtomicInteger();
        List<int[]> broken = Arrays.stream(seeds)
                .parallel()
                .mapToObj(trial -> {
                    int[] properties = broken(metrics, partitions(draw(trial)));
                    progress.accept((double) done.incrementAndGet() / trials);
                    return properties;
                })
                .toList();
        List<Finding> findings = new ArrayList<>();
        for (int m = 0; m < metrics.size(); m++) {
            Metric metric = metrics.get(m);
            int column = m;
            for (Property property : PROPERTIES) {
                int[] failed = IntStream.range(0, trials)
                        .filter(trial -> (broken.get(trial)[column] >> property.ordinal() & 1) == 1)
                        .toArray();
                Optional<Counterexample> example =
                        failed.length == 0 ? Optional.empty() : shrink(metric, property, draw(seeds[failed[0]]));
                findings.add(new Finding(metric, property, n, trials, failed.length, example));
            }
        }
        return findings;
    }

    /** For each metric, a bit for each property that the triple breaks. */
    private static int[] broken(List<Metric> metrics, List<Partition> triple) {
        Map<Term, Overlap> overlaps = new EnumMap<>(Term.class);
        for (Term term : Term.values()) {
            overlaps.put(term, triple.get(term.key).overlap(triple.get(term.response)));
        }
        boolean equal = triple.get(0).equals(triple.get(1));
        int[] broken = new int[metrics.size()];
        for (int m = 0; m < broken.length; m++) {
            Metric metric = metrics.get(m);
            Fraction[] values = overlaps.values().stream()
                    .map(overlap -> metric.score(overlap).exactF1())
                    .toArray(Fraction[]::new);
            Function<Term, Fraction> similarity = term -> values[term.ordinal()];
            for (Property property : PROPERTIES) {
                broken[m] |= property.holds(similarity, equal) ? 0 : 1 << property.ordinal();
            }
        }
        return broken;
    }

    /** The labels of a, b and c. Unrelated partitions seldom strain a triangle, so a and c are edits of b. */
    private int[][] draw(long trial) {
        SplittableRandom random = new SplittableRandom(trial);
        int[] b =
                switch (random.nextInt(10)) {
                    case 0 -> IntStream.rangeClosed(1, n).toArray();
                    case 1 -> random.ints(n, 1, 2).toArray();
                    default -> random.ints(n, 1, 2 + random.nextInt(n)).toArray();
                };
        b = random.nextBoolean() ? b : edit(b, random);
        return new int[][] {edit(b, random), b, edit(b, random)};
    }

    /** Takes whole entities, or some of their mentions, into another entity, into a new one or out altogether. */
    private int[] edit(int[] original, SplittableRandom random) {
        int[] labels = original.clone();
        for (int edits = random.nextInt(random.nextBoolean() ? 3 : n + 1); edits > 0; edits--) {
            int from = labels[random.nextInt(n)];
            int to = random.nextBoolean() ? labels[random.nextInt(n)] : 1 + random.nextInt(2 * n);
            to = mentions == Mentions.DIFFERENT && random.nextInt(3) == 0 ? 0 : to;
            double share = random.nextBoolean() ? 1 : random.nextDouble();
            for (int i = 0; i < n; i++) {
                labels[i] = labels[i] == from && random.nextDouble() < share ? to : labels[i];
            }
        }
        return isEmpty(labels) ? original : labels;
    }

    /** Takes away runs of mentions, halving their length, for as long as the property stays broken. */
    private static Optional<Counterexample> shrink(Metric metric, Property property, int[][] start) {
        int[][] triple = start;
        for (int run = Math.max(1, triple[0].length / 2); run > 0; ) {
            int before = triple[0].length;
            for (int at = 0; at + run <= triple[0].length; ) {
                int[][] smaller = without(triple, at, run);
                if (Arrays.stream(smaller).limit(property.arity()).noneMatch(Search::isEmpty)
                        && Counterexample.check(metric, property, partitions(smaller))
                                .isPresent()) {
                    triple = smaller;
                } else {
                    at += run;
                }
            }
            run = triple[0].length < before ? run : run / 2;
        }
        return Counterexample.check(metric, property, partitions(triple));
    }

    private static int[][] without(int[][] triple, int at, int run) {
        return Arrays.stream(triple)
                .map(labels -> IntStream.range(0, labels.length - run)
                        .map(i -> labels[i < at ? i : i + run])
                        .toArray())
                .toArray(int[][]::new);
    }

    private static boolean isEmpty(int[] labels) {
        return Arrays.stream(labels).allMatch(label -> label == 0);
    }

    private static List<Partition> partitions(int[][] triple) {
        return Arrays.stream(triple).map(Partition::ofLabels).toList();
    }
}
