package org.arpent.resolution.name;

import java.util.Collections;
import java.util.List;

/**
 * One thing that a text calls someone or something, with the mentions that do so: a proper name in all its forms ("Ines
 * Varga", "Varga"), or a description with one head in one entity ("a painter", "the painter").
 *
 * @param id its index in the {@link NameIndex}
 * @param mentions in text order; there is at least one
 * @param text a proper name as it is usually written, without article or epithet; empty for a description
 * @param example the mention that shows that form best
 */
public record Name(int id, List<Integer> mentions, String text, int example) {
    public boolean isProper() {
        return !text.isEmpty();
    }

    /** Its last mention that is not after this one, or else its first. */
    public int nearest(int mention) {
        int found = Collections.binarySearch(mentions, mention);
        return mentions.get(found >= 0 ? found : Math.max(0, -found - 2));
    }
}
