package org.arpent.analysis.syntax.token;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of a classifier's classes, numbered from 0. */
public final class ClassLabels {
    /** Rarer classes than this many are never predicted. */
    private static final int LIMIT = 3000;

    private final List<String> names;
    private final Map<String, Integer> ids = new HashMap<>();

    public ClassLabels(List<String> names) {
        this.names = names;
        for (int id = 0; id < names.size(); id++) {
            ids.put(names.get(id), id);
        }
    }

    /** The distinct values, the commonest first. */
    public static ClassLabels of(Stream<String> occurrences) {
        Map<String, Long> counts = occurrences.collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        return new ClassLabels(counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(LIMIT)
                .map(Map.Entry::getKey)
                .toList());
    }

    public List<String> names() {
        return names;
    }

    public int size() {
        return names.size();
    }

    public String name(int id) {
        return names.get(id);
    }

    /** The number of a name, or -1. */
    public int id(String name) {
        return ids.getOrDefault(name, -1);
    }

    /** The classes, sorted into groups by something in their names. */
    public Map<String, int[]> groupBy(Function<String, String> group) {
        return IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(
                        id -> group.apply(name(id)),
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                list -> list.stream().mapToInt(id -> id).toArray())));
    }
}
