package org.arpent.resolution.name;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.arpent.resolution.mention.EntityType;

/**
 * Tells whose each "I" outside quotations is. A text has one narrator, unless it is a collection: where the "I" comes
 * back after a long silence or a change of scene, among people whom it never met, another story has begun.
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
     * @param scenes where each scene begins, in order
     * @return the narrator of each of those pronouns
     */
    static int[] of(int[] selves, List<Referent> referents, int[] scenes) {
        NavigableMap<Integer, Referent> people = new TreeMap<>();
        referents.stream()
                .filter(referent -> referent.type == EntityType.PERSON && selves.length > 0)
                .forEach(person -> person.uses.forEach(use -> people.put(use.start(), person)));
        int[] narrators = new int[selves.length];
        Map<Referent, Integer> metBy = new HashMap<>();
        int count = 0;
        for (int first = 0, end = 0; first < selves.length; first = end) {
            do {
                end++;
            } while (end < selves.length
                    && selves[end] - selves[end - 1] < SILENCE
                    && scene(scenes, selves[end]) == scene(scenes, selves[end - 1]));
            int scene = scene(scenes, selves[first]);
            int from = Math.max(selves[first] - MARGIN, scene == 0 ? 0 : scenes[scene - 1]);
            int to = Math.min(selves[end - 1] + MARGIN, scene == scenes.length ? Integer.MAX_VALUE : scenes[scene]);
            Collection<Referent> met = people.subMap(from, to).values();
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

    private static int scene(int[] scenes, int word) {
        return Math.abs(Arrays.binarySearch(scenes, word) + 1);
    }
}
