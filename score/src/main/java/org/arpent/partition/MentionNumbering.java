package org.arpent.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers mentions from 0 as they first appear, and takes out the copies that a convention does not count. */
final class MentionNumbering<M> {
    private final Map<M, Integer> numbers = new HashMap<>();

    List<int[]> of(List<? extends Collection<M>> entities) {
        List<int[]> numbered = new ArrayList<>(entities.size());
        for (Collection<M> entity : entities) {
            int[] mentions = new int[entity.size()];
            int next = 0;
            for (M mention : entity) {
                Integer known = numbers.putIfAbsent(mention, numbers.size());
                mentions[next++] = known == null ? numbers.size() - 1 : known;
            }
            numbered.add(mentions);
        }
        return numbered;
    }

    int size() {
        return numbers.size();
    }

    /** Keeps the first copy of each mention numbered below {@code limit}, and every copy of the others. */
    static List<int[]> firstCopies(List<int[]> entities, int limit) {
        return withoutCopies(entities, limit, true);
    }

    /** Keeps in each entity one copy of each mention. All are numbered below {@code limit}. */
    static List<int[]> mergedWithinEntities(List<int[]> entities, int limit) {
        return withoutCopies(entities, limit, false);
    }

    private static List<int[]> withoutCopies(List<int[]> entities, int limit, boolean acrossEntities) {
        int[] seenIn = new int[limit];
        List<int[]> result = new ArrayList<>(entities.size());
        for (int[] entity : entities) {
            int scope = acrossEntities ? 1 : result.size() + 1;
            int[] kept = new int[entity.length];
            int count = 0;
            for (int mention : entity) {
                if (mention >= limit) {
                    kept[count++] = mention;
                } else if (seenIn[mention] != scope) {
                    seenIn[mention] = scope;
                    kept[count++] = mention;
                }
            }
            result.add(Arrays.copyOf(kept, count));
        }
        return result;
    }
}
