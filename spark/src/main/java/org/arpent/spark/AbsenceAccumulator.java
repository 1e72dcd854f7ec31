package org.arpent.spark;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/** The listed names that every document lacks. It is an intersection, so a task that runs twice does no harm. */
final class AbsenceAccumulator extends AccumulatorV2<Collection<String>, List<String>> {
    private static final long serialVersionUID = 1L;

    /** Null before the first document. */
    private @Nullable List<String> names;

    @Override
    public boolean isZero() {
        return names == null;
    }

    @Override
    public AccumulatorV2<Collection<String>, List<String>> copy() {
        AbsenceAccumulator copy = new AbsenceAccumulator();
        copy.names = names;
        return copy;
    }

    @Override
    public void reset() {
        names = null;
    }

    @Override
    public void add(Collection<String> absent) {
        names = names == null
                ? List.copyOf(absent)
                : names.stream().filter(Set.copyOf(absent)::contains).toList();
    }

    @Override
    public void merge(AccumulatorV2<Collection<String>, List<String>> other) {
        if (!other.isZero()) {
            add(other.value());
        }
    }

    @Override
    public List<String> value() {
        return names == null ? List.of() : names;
    }
}
