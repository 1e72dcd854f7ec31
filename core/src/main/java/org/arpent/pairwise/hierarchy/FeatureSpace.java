package org.arpent.pairwise.hierarchy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.arpent.learn.Products;

/**
 * How examples become vectors of zeros and ones.
 *
 * @param features the hashed feature of each dimension
 * @param longest the most ones in a vector
 */
record FeatureSpace(int[] features, int longest, Reader reader) {
    /** Only the commonest features are multiplied by each other; a rarer one stands alone. */
    private static final int FACTORS = 1024;

    /** Writes the dimensions in which an example is 1, and returns how many there are. */
    interface Reader {
        int read(int row, int[] out);
    }

    static FeatureSpace linear(Examples<?> examples) {
        return new FeatureSpace(examples.features(), examples.longest(), examples::features);
    }

    /** The {@link Products}, in a triangle that starts with the commonest, which so stay in cache. For one thread. */
    static FeatureSpace quadratic(Examples<?> examples) {
        int[] hashes = examples.features();
        int[] own = new int[examples.longest()];
        int[] byRank = byFrequency(examples, hashes.length);
        int[] ranks = new int[hashes.length];
        int factors = Math.min(FACTORS, hashes.length);
        int rare = Products.count(factors) - factors;
        int[] products = new int[rare + hashes.length];
        for (int rank = 0; rank < hashes.length; rank++) {
            ranks[byRank[rank]] = rank;
            for (int other = rank < factors ? 0 : rank; other <= rank; other++) {
                products[(rank < factors ? Products.count(rank) : rare) + other] =
                        Products.of(hashes[byRank[rank]], hashes[byRank[other]]);
            }
        }
        return new FeatureSpace(products, Products.count(own.length), (row, out) -> {
            int count = examples.features(row, own);
            for (int i = 0; i < count; i++) {
                own[i] = ranks[own[i]];
            }
            Arrays.sort(own, 0, count);
            int size = 0;
            for (int i = 0; i < count; i++) {
                int start = own[i] < factors ? Products.count(own[i]) : rare;
                for (int j = own[i] < factors ? 0 : i; j <= i; j++) {
                    out[size++] = start + own[j];
                }
            }
            return size;
        });
    }

    private static int[] byFrequency(Examples<?> examples, int dimension) {
        int[] uses = new int[dimension];
        int[] own = new int[examples.longest()];
        for (int row = 0; row < examples.size(); row++) {
            for (int i = examples.features(row, own) - 1; i >= 0; i--) {
                uses[own[i]]++;
            }
        }
        return IntStream.range(0, dimension)
                .boxed()
                .sorted(Comparator.comparingInt(id -> -uses[id]))
                .mapToInt(id -> id)
                .toArray();
    }
}
