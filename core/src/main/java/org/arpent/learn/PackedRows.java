package org.arpent.learn;

/**
 * Rows of small whole numbers, laid out for summing. A long holds four numbers, in lanes of 16 bits, so that one addition adds
 * four. On rows as short as a model's, that is faster than the JIT compiler's vector loops, and takes half the memory of floats.
 */
final class PackedRows {
    static final int LANES = 4;

    /** No number may be further from 0, so that a lane can hold the sum of {@link #AT_ONCE} of them. */
    static final int LARGEST = 1023;

    static final int AT_ONCE = 32;

    private static final int LANE_BITS = 16;

    /** How many longs of each row are summed in one pass, in the processor's registers. */
    private static final int BLOCK = 8;

    /** Half the range of each lane. */
    private static final long HALVES = 0x8000_8000_8000_8000L;

    /** How many longs a row takes: whole blocks. */
    private final int stride;

    private final long[] rows;

    /** So many rows of zeros. */
    PackedRows(int count, int width) {
        stride = (width + LANES * BLOCK - 1) / (LANES * BLOCK) * BLOCK;
        rows = new long[count * stride];
    }

    /** Sets a number that is still 0. A negative one borrows from the next lane, as in any long number. */
    void set(int row, int column, int number) {
        rows[row * stride + column / LANES] += (long) number << (column % LANES * LANE_BITS);
    }

    /** The sum of the rows that a list names from one index on, {@link #AT_ONCE} at most. See {@link #lane}. */
    long[] sum(int[] list, int from, int size) {
        long[] sum = new long[stride];
        for (int block = 0; block < stride; block += BLOCK) {
            sumBlock(list, from, Math.min(size, from + AT_ONCE), block, sum);
        }
        return sum;
    }

    private void sumBlock(int[] list, int from, int to, int block, long[] sum) {
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        long e = 0;
        long f = 0;
        long g = 0;
        long h = 0;
        for (int i = from; i < to; i++) {
            int at = list[i] * stride + block;
            // With the last place first, two checks of the bounds serve all eight.
            h += rows[at + 7];
            a += rows[at];
            b += rows[at + 1];
            c += rows[at + 2];
            d += rows[at + 3];
            e += rows[at + 4];
            f += rows[at + 5];
            g += rows[at + 6];
        }
        sum[block + 7] = withoutBorrows(h);
        sum[block] = withoutBorrows(a);
        sum[block + 1] = withoutBorrows(b);
        sum[block + 2] = withoutBorrows(c);
        sum[block + 3] = withoutBorrows(d);
        sum[block + 4] = withoutBorrows(e);
        sum[block + 5] = withoutBorrows(f);
        sum[block + 6] = withoutBorrows(g);
    }

    /** Adding the halves makes each lane positive, which repays its borrowing; flipping its top bit takes the half off again. */
    private static long withoutBorrows(long lanes) {
        return (lanes + HALVES) ^ HALVES;
    }

    /** Column {@code LANES * i + lane} of a sum, given its element {@code i}. */
    static int lane(long lanes, int lane) {
        return (short) (lanes >> (lane * LANE_BITS));
    }
}
