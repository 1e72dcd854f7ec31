package org.arpent.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.arpent.audit.Orbits.Pair;
import org.arpent.audit.Property.Term;
import org.arpent.audit.Values.Tally;
import org.arpent.metric.Fraction;
import org.arpent.metric.Metric;
import org.arpent.partition.Overlap;

/**
 * Tries scores against every property on all partitions of n mentions, in exact arithmetic. Pairs that differ only by
 * the names of their mentions are tried once and counted for all, so the counts are those of the full enumeration.
 */
public final class Census {
    private static final List<Property> PROPERTIES = List.of(Property.values());

    private final Universe universe;
    private final Orbits orbits;
    private final List<Values> values;

    private Census(List<Metric> metrics, Universe universe) {
        this.universe = universe;
        orbits = new Orbits(universe);
        List<Overlap> overlaps = orbits.pairs().stream()
                .map(pair -> universe.partition(pair.a()).overlap(universe.partition(pair.b())))
                .toList();
        values = metrics.parallelStream()
                .map(metric -> new Values(overlaps.stream()
                        .map(overlap -> metric.score(overlap).exactF1())
                        .toList()))
                .toList();
    }

    /** The largest n that {@link #of} accepts. One more mention would take some twenty times as long. */
    public static int reach(Mentions mentions) {
        return mentions == Mentions.SAME ? 9 : 8;
    }

    /**
     * A finding for each metric and property, in that order, at exactly n mentions.
     *
     * @param progress hears the share of the work that is done, possibly from several threads
     * @throws IllegalArgumentException when n is below 1 or beyond {@link #reach}
     */
    public static List<Finding> of(List<Metric> metrics, int n, Mentions mentions, DoubleConsumer progress) {
        if (n < 1 || n > reach(mentions)) {
            throw new IllegalArgumentException("n must lie between 1 and " + reach(mentions) + ", but is " + n);
        }
        Census census = new Census(metrics, new Universe(n, mentions));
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
            for (Property property : PROPERTIES) {
                findings.add(census.total(metrics.get(m), property, n, column(tallies, m, property)));
            }
        }
        return findings;
    }

    private static List<Tally> column(List<Tally[][]> tallies, int metric, Property property) {
        return tallies.stream().map(tally -> tally[metric][property.ordinal()]).toList();
    }

    /** The violations that begin with one pair, by metric and property. Those of a alone are counted at (a, a). */
    private Tally[][] tally(Pair pair) {
        int[] withA = orbits.row(pair.a());
        int[] withB = orbits.row(pair.b());
        boolean equal = pair.a() == pair.b();
        Tally[][] tallies = new Tally[values.size()][PROPERTIES.size()];
        for (int m = 0; m < values.size(); m++) {
            Values value = values.get(m);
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
