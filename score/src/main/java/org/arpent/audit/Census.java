package org.arpent.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.arpent.audit.Orbits.Pair;
import org.arpent.audit.Property.Term;
import org.arpent.audit.RankedValues.Tally;
import org.arpent.metric.Fraction;
import org.arpent.metric.Metric;
import org.arpent.partition.Overlap;

/**
 * Checks metrics against every {@link Property} on all partitions of n mentions, in exact arithmetic.
 *
 * <pre>{@code
 * for (Finding finding : Census.of(List.of(Metrics.B_CUBED), 5, Mentions.SAME, done -> {})) {
 *     System.out.println(finding.property().title() + ": " + finding.violations() + " violations");
 * }
 * }</pre>
 *
 * <p>Pairs of partitions that differ only in the names of their mentions are checked once and counted for all, so the
 * counts are those of the full enumeration.
 */
public final class Census {
    private static final List<Property> PROPERTIES = List.of(Property.values());

    private final AllPartitions universe;
    private final Orbits orbits;
    private final List<RankedValues> values;

    private Census(List<Metric> metrics, AllPartitions universe) {
        this.universe = universe;
        orbits = new Orbits(universe);
        List<Overlap> overlaps = orbits.pairs().stream()
                .map(pair -> universe.partition(pair.a()).overlap(universe.partition(pair.b())))
                .toList();
        values = metrics.parallelStream()
                .map(metric -> new RankedValues(overlaps.stream()
                        .map(overlap -> metric.score(overlap).exactF1())
                        .toList()))
                .toList();
    }

    /**
     * Gives the largest number of mentions that {@link #of} accepts. One more would take some twenty times as long.
     *
     * @param mentions whether all partitions hold the same mentions
     * @return 9 if they do, and 8 otherwise
     */
    public static int reach(Mentions mentions) {
        return mentions == Mentions.SAME ? 9 : 8;
    }

    /**
     * Checks every property on all partitions of one size.
     *
     * @param metrics the metrics to check
     * @param n the number of mentions
     * @param mentions whether each partition holds all n mentions, or any of them
     * @param progress called with the share of the work done, from 0 to 1, possibly from several threads
     * @return a finding for each metric and property, ordered by metric
     * @throws IllegalArgumentException if {@code n} is below 1 or above {@link #reach}
     */
    public static List<Finding> of(List<Metric> metrics, int n, Mentions mentions, DoubleConsumer progress) {
        if (n < 1 || n > reach(mentions)) {
            throw new IllegalArgumentException("n must lie between 1 and " + reach(mentions) + ", but is " + n);
        }
        Census census = new Census(metrics, new AllPartitions(n, mentions));
        List<Pair> pairs = census.orbits.pairs();
        AtomicInteger done = new AtomicInteger();
        List<Tally[][]> tallies = pairs.parallelStream()
                .map(pair -> {
                    Tally[][] tally = census.tally(pair);
                    progress.accept((double) done.incrementAndGet() / pairs.size());
                    return tally;
                })
                .toList();
        List<Finding> findings = new ArrayList<>();
        for (int m = 0; m < metrics.size(); m++) {
            int row = m;
            for (Property property : PROPERTIES) {
                List<Tally> column =
                        tallies.stream().map(t -> t[row][property.ordinal()]).toList();
                findings.add(census.total(metrics.get(m), property, n, column));
            }
        }
        return findings;
    }

    /** The violations that begin with one pair, by metric and property. Those of a alone are counted at (a, a). */
    private Tally[][] tally(Pair pair) {
        int[] withA = orbits.row(pair.a());
        int[] withB = orbits.row(pair.b());
        boolean equal = pair.a() == pair.b();
        Tally[][] tallies = new Tally[values.size()][PROPERTIES.size()];
        for (int m = 0; m < values.size(); m++) {
            RankedValues value = values.get(m);
            Function<Term, Fraction> s =
                    term -> value.of((term.key == 0 ? withA : withB)[term.response == 0 ? pair.a() : pair.b()]);
            for (Property property : PROPERTIES) {
                Tally tally = Tally.NONE;
                if (property.arity() == 3) {
                    tally = value.exceed(property.offset(s), withA, withB);
                } else if ((equal || property.arity() == 2) && !property.holds(s, equal)) {
                    tally = new Tally(1, pair.b());
                }
                tallies[m][property.ordinal()] = tally;
            }
        }
        return tallies;
    }

    private Finding total(Metric metric, Property property, int n, List<Tally> tallies) {
        long violations = 0;
        Optional<Counterexample> example = Optional.empty();
        for (int orbit = 0; orbit < tallies.size(); orbit++) {
            Pair pair = orbits.pairs().get(orbit);
            Tally tally = tallies.get(orbit);
            violations += pair.weight() * tally.count();
            if (tally.count() > 0 && example.isEmpty()) {
                example = Counterexample.check(
                        metric,
                        property,
                        List.of(
                                universe.partition(pair.a()),
                                universe.partition(pair.b()),
                                universe.partition(tally.first())));
            }
        }
        long tested = 1;
        for (int i = 0; i < property.arity(); i++) {
            tested *= universe.size();
        }
        return new Finding(metric, property, n, tested, violations, example);
    }
}
