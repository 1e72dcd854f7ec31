package org.arpent.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.metric.Metric;
import org.arpent.metric.Score;
import org.arpent.partition.Overlap;

/**
 * A grouping of numbered mentions into entities. It is kept sorted and without empty entities, so equal groupings are
 * equal values.
 *
 * @param entities the mentions of each entity
 */
public record Partition(List<List<Integer>> entities) {
    public Partition {
        entities = entities.stream()
                .filter(entity -> !entity.isEmpty())
                .map(entity -> entity.stream().sorted().toList())
                .sorted(Comparator.comparing(entity -> entity.get(0)))
                .toList();
    }

    /** Mention {@code i + 1} goes to the entity {@code labels[i]}. The label 0 leaves a mention out. */
    static Partition ofLabels(int... labels) {
        Map<Integer, List<Integer>> entities = new HashMap<>();
        for (int i = 0; i < labels.length; i++) {
            if (labels[i] != 0) {
                entities.computeIfAbsent(labels[i], label -> new ArrayList<>()).add(i + 1);
            }
        }
        return new Partition(List.copyOf(entities.values()));
    }

    /**
     * Makes a partition from the sizes of its entities: sizes 2 and 1 give <code>{1,2}{3}</code>.
     *
     * @param sizes the number of mentions in each entity
     * @return a partition of the mentions numbered from 1
     */
    public static Partition ofSizes(List<Integer> sizes) {
        List<List<Integer>> entities = new ArrayList<>();
        int next = 1;
        for (int size : sizes) {
            entities.add(IntStream.range(next, next + size).boxed().toList());
            next += Math.max(0, size);
        }
        return new Partition(entities);
    }

    /** {@return the number of mentions in all its entities} */
    public int mentions() {
        return entities.stream().mapToInt(List::size).sum();
    }

    /** The score of a response, with this partition as the key. */
    Score score(Metric metric, Partition response) {
        return metric.score(overlap(response));
    }

    Overlap overlap(Partition response) {
        return Overlap.of(entities, response.entities);
    }

    /** Such as <code>{1,2}{3}</code>. */
    @Override
    public String toString() {
        return entities.stream()
                .map(entity -> entity.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}")))
                .collect(Collectors.joining());
    }
}
