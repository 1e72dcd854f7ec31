package org.arpent.audit;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.arpent.metric.Fraction;

/** A score's value on each orbit of pairs, ranked so that an exact inequality becomes a comparison of integers. */
final class RankedValues {
    /** Doubles decide a comparison only when they lie further apart than this, relative to the largest value. */
    private static final double MARGIN = 1e-9;

    private final Fraction[] sorted;
    private final double[] rounded;
    private final int[] ranks;
    private final double margin;

    RankedValues(List<Fraction> byOrbit) {
        sorted = new TreeSet<>(byOrbit).toArray(Fraction[]::new);
        rounded = Arrays.stream(sorted).mapToDouble(Fraction::doubleValue).toArray();
        ranks = byOrbit.stream()
                .mapToInt(value -> Arrays.binarySearch(sorted, value))
                .toArray();
        margin = MARGIN * (1 + Math.max(Math.abs(rounded[0]), Math.abs(rounded[rounded.length - 1])));
    }

    Fraction of(int orbit) {
        return sorted[ranks[orbit]];
    }

    /**
     * Looks for the partitions c with offset + s(b,c) &gt; s(a,c).
     *
     * @param withA the orbit of (a, c) for each c
     * @param withB the orbit of (b, c) for each c
     */
    Tally exceed(Fraction offset, int[] withA, int[] withB) {
        int[] valuesBelow = new int[sorted.length];
        Arrays.fill(valuesBelow, -1);
        int count = 0;
        int first = -1;
        for (int c = withA.length - 1; c >= 0; c--) {
            int rank = ranks[withB[c]];
            if (valuesBelow[rank] < 0) {
                valuesBelow[rank] = countBelow(offset, rank);
            }
            if (ranks[withA[c]] < valuesBelow[rank]) {
                count++;
                first = c;
            }
        }
        return new Tally(count, first);
    }

    /** How many partitions c break a property beside a given a and b, and the first of them. */
    record Tally(int count, int first) {
        static final Tally NONE = new Tally(0, -1);
    }

    /** How many values are less than the offset plus the value of a rank. */
    private int countBelow(Fraction offset, int rank) {
        double near = offset.doubleValue() + rounded[rank];
        int count = 0;
        for (int high = rounded.length; count < high; ) {
            int middle = (count + high) >>> 1;
            if (rounded[middle] < near - margin) {
                count = middle + 1;
            } else {
                high = middle;
            }
        }
        while (count < sorted.length
                && rounded[count] <= near + margin
                && sorted[count].compareTo(offset.plus(sorted[rank])) < 0) {
            count++;
        }
        return count;
    }
}
