package org.arpent.resolution.candidate;

import java.util.Arrays;

/**
 * Follows links that are made in text order, to tell which mentions wait for one that is still to come. A link from that
 * one back to any of them would close a circle. For one thread.
 */
public final class ForwardLinks {
    /** For each mention, the later one that its links led to when it was added, or -1. */
    private final int[] awaited;

    public ForwardLinks(int mentions) {
        awaited = new int[mentions];
        Arrays.fill(awaited, -1);
    }

    /** Notes the next mention's link; the antecedent is -1 if it has none. */
    public void add(int mention, int antecedent) {
        awaited[mention] = antecedent < 0 || antecedent > mention ? antecedent : awaited(antecedent, mention);
    }

    /** The mention that the links from an earlier one lead to, if it is the one being read or a later one; else -1. */
    public int awaited(int earlier, int reading) {
        int target = awaited[earlier];
        while (target >= 0 && target < reading) {
            target = awaited[target] > target ? awaited[target] : -1;
        }
        return target;
    }
}
