package org.arpent.cast;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Numbers the lines of a text as an editor does. */
final class Lines {
    private final int[] ends;

    Lines(String text) {
        ends = IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !text.startsWith("\n", at + 1)))
                .toArray();
    }

    /** The line that holds an offset, counted from 1. */
    int at(int offset) {
        int found = Arrays.binarySearch(ends, offset);
        return (found < 0 ? -found - 1 : found) + 1;
    }
}
