package org.arpent.metric;

import org.arpent.partition.Overlap;

/**
 * MASI (Passonneau 2004, 2006), a similarity of two sets: Jaccard's coefficient, times 1 if they are equal, 2/3 if one
 * holds the other, and 1/3 if they merely meet. The MASI distance is 1 minus that. In coreference, the sets are the
 * other mentions of a mention's entity, according to two annotators.
 */
public final class Masi {
    private Masi() {}

    /**
     * Compares two sets by their sizes.
     *
     * @param a the size of one set
     * @param b the size of the other
     * @param shared the size of their intersection
     * @return the similarity, from 0 to 1. Two empty sets are equal
     */
    public static Fraction similarity(long a, long b, long shared) {
        if (shared == a && shared == b) {
            return Fraction.ONE;
        }
        long thirds = shared == Math.min(a, b) ? 2 : 1;
        return Fraction.of(thirds * shared, 3 * (a + b - shared));
    }

    /** Σ x · similarity(|K| - 1, |R| - 1, x - 1), over the mentions that both sides have. */
    static Counts count(Overlap overlap) {
        FractionSum sum = new FractionSum();
        long mentions = 0;
        for (Overlap.Cell cell : overlap.cells()) {
            Fraction each = similarity(
                    overlap.keySizes().get(cell.key()) - 1L,
                    overlap.responseSizes().get(cell.response()) - 1L,
                    cell.shared() - 1L);
            sum.add(
                    cell.shared() * each.numerator().longValueExact(),
                    each.denominator().longValueExact());
            mentions += cell.shared();
        }
        Fraction total = sum.total();
        return Counts.of(total, mentions, total, mentions);
    }
}
