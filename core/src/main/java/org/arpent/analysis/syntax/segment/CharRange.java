package org.arpent.analysis.syntax.segment;

/** A half-open range of a text, in UTF-16 units. */
record CharRange(int start, int end) {
    int length() {
        return end - start;
    }

    String in(String text) {
        return text.substring(start, end);
    }
}
