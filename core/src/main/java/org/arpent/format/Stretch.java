package org.arpent.format;

import java.util.List;
import org.arpent.document.Span;
import org.arpent.document.Word;

/** A half-open range, as a rule of a text's UTF-16 units. */
record Stretch(int start, int end) {
    /** Where a span lies in the text, gaps included. Empty nodes at its edges take no room. */
    static Stretch of(Span span, List<Word> words) {
        int first = span.start();
        while (first < span.end() - 1 && words.get(first).empty()) {
            first++;
        }
        int start = words.get(first).start();
        return new Stretch(start, Math.max(start, words.get(span.end() - 1).end()));
    }
}
