package org.arpent.document;

/**
 * A chapter of a book, or an act of a play. It runs from its heading to that of the next.
 *
 * @param part the heading of the volume or part that holds it, or the empty string
 * @param title its own heading, on one line
 * @param start where it begins in the text, in UTF-16 units
 * @param end where it ends, exclusive
 */
public record Chapter(String part, String title, int start, int end) {
    /** {@return its part and its title, as in "Volume II, Chapter 3"} */
    public String name() {
        return part.isEmpty() ? title : part + ", " + title;
    }
}
