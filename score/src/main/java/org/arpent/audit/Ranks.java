package org.arpent.audit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.arpent.partition.Links;

/** Rank correlations in O(n log n). Both allow for ties, and are NaN when either series is constant. */
final class Ranks {
    private Ranks() {}

    /** Spearman's rho: Pearson's correlation of the ranks, tied values sharing their mean rank. */
    static double spearman(double[] x, double[] y) {
        int[] rankX = doubledRanks(x);
        int[] rankY = doubledRanks(y);
        double mean = x.length + 1;
        double product = 0;
        double squaresX = 0;
        double squaresY = 0;
        for (int i = 0; i < x.length; i++) {
            product += (rankX[i] - mean) * (rankY[i] - mean);
            squaresX += (rankX[i] - mean) * (rankX[i] - mean);
            squaresY += (rankY[i] - mean) * (rankY[i] - mean);
        }
        return product / Math.sqrt(squaresX * squaresY);
    }

    /** Kendall's tau-b: concordant less discordant pairs, over the geometric mean of each series' untied pairs. */
    static double kendall(double[] x, double[] y) {
        int[] rankX = doubledRanks(x);
        int[] rankY = doubledRanks(y);
        int[] order = IntStream.range(0, x.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> rankX[i]))
                .mapToInt(i -> i)
                .toArray();
        int[] tree = new int[2 * x.length + 1]; // a Fenwick tree of the y ranks of items with a lower x
        long balance = 0;
        int entered = 0;
        for (int item : order) {
            for (; rankX[order[entered]] < rankX[item]; entered++) {
                for (int at = rankY[order[entered]]; at < tree.length; at += at & -at) {
                    tree[at]++;
                }
            }
            balance += upTo(tree, rankY[item] - 1) - (entered - upTo(tree, rankY[item]));
        }
        return balance / Math.sqrt(untiedPairs(rankX) * untiedPairs(rankY));
    }

    private static int upTo(int[] tree, int rank) {
        int count = 0;
        for (int at = rank; at > 0; at -= at & -at) {
            count += tree[at];
        }
        return count;
    }

    private static double untiedPairs(int[] ranks) {
        long[] ties = new long[2 * ranks.length + 1];
        for (int rank : ranks) {
            ties[rank]++;
        }
        return (double) (Links.pairs(ranks.length)
                - Arrays.stream(ties).map(Links::pairs).sum());
    }

    /** Twice the rank from 1, so that the mean rank of tied values is whole. */
    private static int[] doubledRanks(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int[] ranks = new int[sorted.length];
        for (int from = 0, to = 0; from < sorted.length; from = to) {
            while (to < sorted.length && Double.compare(sorted[to], sorted[from]) == 0) {
                to++;
            }
            Arrays.fill(ranks, from, to, from + to + 1);
        }
        return Arrays.stream(values)
                .mapToInt(value -> ranks[Arrays.binarySearch(sorted, value)])
                .toArray();
    }
}
