package org.arpent.support.io;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts a text's offsets between UTF-16 units, as in Java, and code points, as in JSON. */
public final class CodePoints {
    /** Where each character that takes two units begins, counted both ways. */
    private final int[] inUnits;

    private final int[] inPoints;

    public CodePoints(String text) {
        inUnits = IntStream.range(0, text.length() - 1)
                .filter(i -> Character.isSurrogatePair(text.charAt(i), text.charAt(i + 1)))
                .toArray();
        inPoints = IntStream.range(0, inUnits.length).map(i -> inUnits[i] - i).toArray();
    }

    /** The text with U+FFFD for each half of a surrogate pair, which an escape can spell but UTF-8 cannot. */
    public static String wellFormed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return text.codePoints()
                        .map(c -> Character.getType(c) == Character.SURROGATE ? '\ufffd' : c)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString();
            }
        }
        return text;
    }

    public int fromUnits(int offset) {
        return offset - countBelow(inUnits, offset);
    }

    public int toUnits(int offset) {
        return offset + countBelow(inPoints, offset);
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }
}
