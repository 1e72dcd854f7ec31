package org.arpent.name;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Tells whose each "I" outside quotations is. A text has one narrator, unless it is a collection: where the "I" comes
 * back after a long silence among people whom it never met, another story has begun.
 */
final class Narrators {
    private static final int SILENCE = 600;
    /** The people named this many words before or after a stretch of narration count as met. */
    private static final int MARGIN = 100;

    private Narrators() {}

    /**
     * Numbers the narrators from 0.
     *
     * @param selves the positions of the narrated "I", "me" and "my", in order
     * @param people for each position that begins a person's name, that person
     * @return the narrator of each of those pronouns
     */
    static int[] of(int[] selves, NavigableMap<Integer, Bearer> people) {
        int[] narrators = new int[selves.length];
        Map<Bearer, Integer> metBy = new HashMap<>();
        int count = 0;
        for (int first = 0, end = 0; first < selves.length; first = end) {
            do {
                end++;
            } while (end < selves.length && selves[end] - selves[end - 1] < SILENCE);
            Collection<Bearer> met = people.subMap(selves[first] - MARGIN, selves[end - 1] + MARGIN)
                    .values();
            Map<Integer, Integer> votes = new TreeMap<>();
            met.stream()
                    .map(metBy::get)
                    .filter(Objects::nonNull)
                    .forEach(narrator -> votes.merge(narrator, 1, Integer::sum));
            int narrator;
            if (!votes.isEmpty()) {
                narrator = Collections.max(votes.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
            } else {
                narrator = first > 0 && (met.isEmpty() || metBy.isEmpty()) ? narrators[first - 1] : count++;
            }
            met.forEach(person -> metBy.putIfAbsent(person, narrator));
            Arrays.fill(narrators, first, end, narrator);
        }
        return narrators;
    }
}
