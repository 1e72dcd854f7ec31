package org.arpent.partition;

import java.util.Arrays;

/**
 * Counts of pairs of mentions, as BLANC uses them. The pairs are counted without being listed.
 *
 * @param coreference the pairs whose mentions are in one entity
 * @param nonCoreference the pairs whose mentions are in different entities
 */
public record Links(Agreement coreference, Agreement nonCoreference) {
    /**
     * Counts the unordered pairs in a set.
     *
     * @param n the size of the set
     * @return {@code n (n - 1) / 2}
     */
    public static long pairs(long n) {
        return n * (n - 1) / 2;
    }

    /** Takes each copy of a repeated mention for a mention of its own. */
    static Links of(Overlap overlap) {
        long[] byKey = new long[overlap.keySizes().size()];
        long[] byResponse = new long[overlap.responseSizes().size()];
        long found = 0;
        long together = 0;
        for (Overlap.Cell cell : overlap.cells()) {
            byKey[cell.key()] += cell.fromKey();
            byResponse[cell.response()] += cell.fromKey();
            found += cell.fromKey();
            together += pairs(cell.fromKey());
        }
        long apart = pairs(found) - pairsWithin(byKey) - pairsWithin(byResponse) + together;
        long key = overlap.keySizes().stream().mapToLong(Links::pairs).sum();
        long response = overlap.responseSizes().stream().mapToLong(Links::pairs).sum();
        return new Links(
                new Agreement(key, response, together),
                new Agreement(pairs(overlap.keyMentions()) - key, pairs(overlap.responseMentions()) - response, apart));
    }

    private static long pairsWithin(long[] sizes) {
        return Arrays.stream(sizes).map(Links::pairs).sum();
    }
}
