package org.arpent.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.metric.Metrics;
import org.arpent.metric.Score;
import org.arpent.partition.Overlap;

/** The uses of names, grouped by their true entity and by the one that each was given. */
final class NameLabels {
    private final Map<String, List<Integer>> key = new HashMap<>();
    private final Map<String, List<Integer>> response = new HashMap<>();
    private int uses;

    void add(String truth, String found) {
        key.computeIfAbsent(truth, any -> new ArrayList<>()).add(uses);
        response.computeIfAbsent(found, any -> new ArrayList<>()).add(uses++);
    }

    Score bCubed() {
        return Metrics.B_CUBED.score(Overlap.of(List.copyOf(key.values()), List.copyOf(response.values())));
    }
}
