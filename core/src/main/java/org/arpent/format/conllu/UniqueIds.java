package org.arpent.format.conllu;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.arpent.format.conll.Row;

/** The ids that a file has used. Most end in a running number, so they take a bit each, and a corpus may be of any size. */
final class UniqueIds {
    private static final int MOST_DIGITS = 5;

    private final Map<String, BitSet> numbers = new HashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();

    /** Records an id, and tells whether it is new. */
    boolean add(String id) {
        int stem = id.length();
        while (stem > 0 && id.length() - stem < MOST_DIGITS && Row.number(id.substring(stem - 1)) >= 0) {
            stem--;
        }
        // Leading zeros belong to the stem, so that 07 and 7 differ.
        while (id.startsWith("0", stem)) {
            stem++;
        }
        BitSet used = numbers.computeIfAbsent(id.substring(0, stem), any -> new BitSet());
        int number = Math.max(0, Row.number(id.substring(stem)));
        boolean fresh = !used.get(number);
        used.set(number);
        return fresh;
    }

    /** Records and returns the id itself if it is new, and else the first of {@code id.2}, {@code id.3} and so on that is. */
    String claim(String id) {
        String free = id;
        while (!add(free)) {
            free = id + "." + copies.merge(id, 2, (last, any) -> last + 1);
        }
        return free;
    }
}
