package org.arpent.document;

import java.util.Map;

/**
 * A mention as a corpus file marks it.
 *
 * @param span its words
 * @param head the position of its head word in the document, or {@link #NO_HEAD} if the file names none
 * @param type its entity type, such as {@code person}, or the empty string
 * @param attributes the file's other fields, to be written back
 * @param line the line of the file on which it opens, or 0
 */
public record Markable(Span span, int head, String type, Map<String, String> attributes, int line) {
    /** The head of a mention whose file names none. */
    public static final int NO_HEAD = -1;

    public Markable {
        attributes = Map.copyOf(attributes);
    }

    /**
     * Makes a mention with neither head nor type.
     *
     * @param span its words
     * @return the mention
     */
    public static Markable of(Span span) {
        return of(span, NO_HEAD, "");
    }

    /**
     * Makes a mention that comes from no file.
     *
     * @param span its words
     * @param head the position of its head word in the document, or {@link #NO_HEAD}
     * @param type its entity type, or the empty string
     * @return the mention
     */
    public static Markable of(Span span, int head, String type) {
        return new Markable(span, head, type, Map.of(), 0);
    }
}
