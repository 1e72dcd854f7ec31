package org.arpent.spark;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.util.AccumulatorV2;

/** The listed names that some document uses. It is a union, so a task that runs twice does no harm. */
final class FoundNames extends AccumulatorV2<Set<String>, Set<String>> {
    private static final long serialVersionUID = 1L;

    private final Set<String> names = ConcurrentHashMap.newKeySet();

    @Override
    public boolean isZero() {
        return names.isEmpty();
    }

    @Override
    public AccumulatorV2<Set<String>, Set<String>> copy() {
        FoundNames copy = new FoundNames();
        copy.add(names);
        return copy;
    }

    @Override
    public void reset() {
        names.clear();
    }

    @Override
    public void add(Set<String> found) {
        names.addAll(found);
    }

    @Override
    public void merge(AccumulatorV2<Set<String>, Set<String>> other) {
        add(other.value());
    }

    @Override
    public Set<String> value() {
        return names;
    }
}
