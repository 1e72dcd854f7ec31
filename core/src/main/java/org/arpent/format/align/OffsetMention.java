package org.arpent.format.align;

import java.util.List;
import java.util.Map;

/**
 * A mention that is given by offsets into a text, and not by words.
 *
 * @param parts its stretches of the text, in order; several if it has gaps
 * @param type its entity type, or the empty string
 * @param attributes its other fields, as in {@link org.arpent.document.Markable}
 * @param line the line of the file that gives it, or 0
 */
public record OffsetMention(List<OffsetRange> parts, String type, Map<String, String> attributes, int line) {
    /** The stretch from its first character to its last, gaps included. */
    public OffsetRange whole() {
        return new OffsetRange(parts.get(0).start(), parts.get(parts.size() - 1).end());
    }
}
