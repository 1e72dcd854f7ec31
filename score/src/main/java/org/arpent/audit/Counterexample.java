package org.arpent.audit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.arpent.audit.Property.Term;
import org.arpent.metric.Fraction;
import org.arpent.metric.Metric;

/**
 * Partitions on which a metric violates a property.
 *
 * @param property the violated property
 * @param partitions the partitions a, b and c of its formula, as many as the formula uses
 * @param values each score that the formula names, such as {@code s(a,b)}, in the formula's order
 */
public record Counterexample(Property property, List<Partition> partitions, Map<String, Fraction> values) {
    /** Tries a property on as many of the partitions as it speaks of. Empty when it holds. */
    static Optional<Counterexample> check(Metric metric, Property property, List<Partition> partitions) {
        List<Partition> used = List.copyOf(partitions.subList(0, property.arity()));
        Map<String, Fraction> values = new LinkedHashMap<>();
        for (Term term : property.terms()) {
            values.put(
                    term.text(),
                    used.get(term.key).score(metric, used.get(term.response)).exactF1());
        }
        boolean equal = used.size() > 1 && used.get(0).equals(used.get(1));
        return property.holds(term -> Objects.requireNonNull(values.get(term.text())), equal)
                ? Optional.empty()
                : Optional.of(new Counterexample(property, used, Collections.unmodifiableMap(values)));
    }

    /** {@return the number of distinct mentions in all the partitions together} */
    public int mentions() {
        return (int) partitions.stream()
                .flatMap(partition -> partition.entities().stream())
                .flatMap(List::stream)
                .distinct()
                .count();
    }

    /** {@return the violation in numbers, such as {@code 2/3 + 2/3 = 4/3 > 1 + 0 = 1}} */
    public String workedOut() {
        List<Fraction> v = List.copyOf(values.values());
        return switch (property) {
            case SYMMETRY -> v.get(0) + " != " + v.get(1);
            case SELF_NOT_NEGATIVE, NOT_NEGATIVE -> v.get(0) + " < 0";
            case SELF_IS_BEST -> v.get(0) + " > " + v.get(1);
            case TRIANGLE -> sum(v.get(0), v.get(1)) + " > " + sum(v.get(2), v.get(3));
            case DISTANCE_TRIANGLE -> sum(v.get(0), v.get(1)) + " > " + sum(Fraction.ONE, v.get(2));
            case INDISCERNIBLES -> "all three are " + v.get(0) + ", yet a != b";
            case AT_MOST_ONE, DISTANCE_NOT_NEGATIVE -> v.get(0) + " > 1";
            case SELF_IS_ONE, DISTANCE_TO_SELF -> v.get(0) + " != 1";
            case ONE_IFF_EQUAL -> v.get(0).equals(Fraction.ONE) ? "it is 1, yet a != b" : v.get(0) + " != 1, yet a = b";
        };
    }

    private static String sum(Fraction left, Fraction right) {
        return left + " + " + right + " = " + left.plus(right);
    }
}
