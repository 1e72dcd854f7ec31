package org.arpent.format.align;

import java.util.Comparator;
import java.util.List;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.source.Limit;
import org.arpent.format.source.Source;

/** A half-open range, as a rule of a text's UTF-16 units. */
public record OffsetRange(int start, int end) {
    /** By start, and of two that start together the longer first, which is the order in which they open. */
    public static final Comparator<OffsetRange> OUTER_FIRST =
            Comparator.comparingInt(OffsetRange::start).thenComparingInt(range -> -range.end());

    /** Where a span lies in the text, gaps included. Empty nodes at its edges take no room. */
    public static OffsetRange of(Span span, List<Word> words) {
        int first = span.start();
        while (first < span.end() - 1 && words.get(first).empty()) {
            first++;
        }
        int start = words.get(first).start();
        return new OffsetRange(start, Math.max(start, words.get(span.end() - 1).end()));
    }

    /** This stretch of a text without the spaces at its ends. */
    public OffsetRange trimmed(CharSequence text) {
        int first = start;
        int after = end;
        while (first < after && OffsetTokeniser.isSpace(text.charAt(first))) {
            first++;
        }
        while (first < after && OffsetTokeniser.isSpace(text.charAt(after - 1))) {
            after--;
        }
        return new OffsetRange(first, after);
    }

    public boolean isEmpty() {
        return end <= start;
    }

    /** Checks how deeply mentions nest, where a file gives them by their bounds and not by brackets. */
    public static void checkNesting(Source source, List<OffsetRange> mentions, int line) {
        int[] starts = mentions.stream().mapToInt(OffsetRange::start).sorted().toArray();
        int[] ends = mentions.stream().mapToInt(OffsetRange::end).sorted().toArray();
        for (int deepest = source.limit(Limit.NESTING), i = deepest; i < starts.length; i++) {
            if (ends[i - deepest] > starts[i]) {
                source.check(Limit.NESTING, deepest + 1L, "the document has a nest of", line);
            }
        }
    }
}
