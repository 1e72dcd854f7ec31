package org.arpent.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** The entities of a key or a response over numbered mentions, with the way back from a mention to its entities. */
final class NumberedEntities {
    private static final int[] NOWHERE = {};

    private final List<int[]> entities = new ArrayList<>();
    private final List<Integer> sizes;
    private final int[][] entitiesOf;
    private final int copies;

    NumberedEntities(List<int[]> entities, int mentionRange) {
        entitiesOf = new int[mentionRange][];
        Arrays.fill(entitiesOf, NOWHERE);
        List<Integer> lengths = new ArrayList<>();
        int total = 0;
        for (int[] entity : entities) {
            for (int mention : entity) {
                int before = entitiesOf[mention].length;
                entitiesOf[mention] = Arrays.copyOf(entitiesOf[mention], before + 1);
                entitiesOf[mention][before] = this.entities.size();
            }
            if (entity.length > 0) {
                this.entities.add(entity);
                lengths.add(entity.length);
                total += entity.length;
            }
        }
        sizes = List.copyOf(lengths);
        copies = total;
    }

    /** This side with some of its mentions. */
    NumberedEntities only(IntPredicate keep) {
        return new NumberedEntities(
                entities.stream()
                        .map(entity -> Arrays.stream(entity).filter(keep).toArray())
                        .toList(),
                mentionRange());
    }

    int[] entity(int index) {
        return entities.get(index);
    }

    List<Integer> sizes() {
        return sizes;
    }

    int copies() {
        return copies;
    }

    /** The number above those of all mentions of both sides. */
    int mentionRange() {
        return entitiesOf.length;
    }

    /** In order, and once for each copy. */
    int[] entitiesOf(int mention) {
        return entitiesOf[mention];
    }

    int lastEntityOf(int mention) {
        return entitiesOf[mention][entitiesOf[mention].length - 1];
    }

    boolean holds(int mention) {
        return entitiesOf[mention].length > 0;
    }

    boolean hasRepeats() {
        return Arrays.stream(entitiesOf).anyMatch(holders -> holders.length > 1);
    }
}
