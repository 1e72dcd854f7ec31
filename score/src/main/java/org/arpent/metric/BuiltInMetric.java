package org.arpent.metric;

import java.util.List;
import java.util.function.Function;
import org.arpent.partition.Overlap;

/** A built-in metric whose score is the mean of all its parts. */
record BuiltInMetric(String name, String label, List<Function<Overlap, Counts>> parts) implements Metric {
    BuiltInMetric(String name, String label, Function<Overlap, Counts> part) {
        this(name, label, List.of(part));
    }

    @Override
    public List<Counts> count(Overlap overlap) {
        return parts.stream().map(part -> part.apply(overlap)).toList();
    }
}
