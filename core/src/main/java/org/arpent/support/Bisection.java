package org.arpent.support;

import java.util.function.IntPredicate;

/** Binary search for the first of many equal keys, which the JDK's does not promise. */
public final class Bisection {
    private Bisection() {}

    /** The first index below {@code size} that passes a test, or else {@code size}. All later indices must pass it too. */
    public static int first(int size, IntPredicate test) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
