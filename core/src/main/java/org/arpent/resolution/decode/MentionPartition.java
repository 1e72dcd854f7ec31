package org.arpent.resolution.decode;

import java.util.stream.IntStream;

/** Mentions merged into entities, by union-find. An entity is known by its first mention. For one thread. */
public final class MentionPartition {
    private final int[] parents;

    public MentionPartition(int mentions) {
        parents = IntStream.range(0, mentions).toArray();
    }

    public void merge(int a, int b) {
        int first = entityOf(a);
        int second = entityOf(b);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    public int entityOf(int mention) {
        int at = mention;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
