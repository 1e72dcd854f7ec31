package org.arpent.resolution.speaker;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.learn.Features;

/**
 * Gathers the features of whoever may say one turn. A feature is the hash of a name and two small numbers, so stored
 * weights depend on all three. For one thread.
 */
final class Evidence {
    private final Set<Integer> proposed = new LinkedHashSet<>();
    private final Map<Integer, Features> own = new HashMap<>();
    private final Map<Integer, Features> entering = new HashMap<>();

    /** Puts an entity forward as a candidate, and returns it. */
    int propose(int entity) {
        proposed.add(entity);
        return entity;
    }

    IntStream proposed() {
        return proposed.stream().mapToInt(Integer::intValue);
    }

    /** Notes what holds of this very turn, such as being called by name just before it. */
    void local(int entity, String name, int a, int b) {
        own.computeIfAbsent(entity, any -> new Features()).add(name.hashCode(), a, b);
        scene(entity, name, a, b);
    }

    /**
     * Notes what holds of a whole scene, such as being named nearby. It counts only when the entity enters the exchange:
     * counted at each turn of a long one, it would outweigh all else.
     */
    void scene(int entity, String name, int a, int b) {
        entering.computeIfAbsent(entity, any -> new Features()).add(~name.hashCode(), a, b);
    }

    SpeakerChoice choice(int[] entities, int[] again, int[] inTurn) {
        return new SpeakerChoice(entities, distinct(own, entities), distinct(entering, entities), again, inTurn);
    }

    private static int[][] distinct(Map<Integer, Features> features, int[] entities) {
        Features none = new Features();
        return IntStream.of(entities)
                .mapToObj(entity -> IntStream.of(
                                features.getOrDefault(entity, none).toArray())
                        .sorted()
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Puts a count on a scale of few steps: its number of binary digits. */
    static int size(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(count);
    }
}
