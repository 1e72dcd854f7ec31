package org.arpent.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A set of words: the positions from {@code start} up to {@code end}, less the gaps. A position counts the words of
 * a whole document from 0, empty nodes included. Spans sort by start, the longer first.
 *
 * @param gaps ranges strictly inside the span, in order and apart from each other
 */
public record Span(int start, int end, List<Span> gaps) implements Comparable<Span> {
    public Span {
        if (start < 0 || end <= start) {
            throw new IllegalArgumentException("not a span: [" + start + ", " + end + ")");
        }
        gaps = List.copyOf(gaps);
        int previous = start;
        for (Span gap : gaps) {
            if (gap.start <= previous || gap.end >= end || !gap.gaps.isEmpty()) {
                throw new IllegalArgumentException("misplaced gap " + gap + " in [" + start + ", " + end + ")");
            }
            previous = gap.end;
        }
    }

    /** The half-open range of positions. */
    public static Span of(int start, int end) {
        return new Span(start, end, List.of());
    }

    /** The span of exactly these positions, which may come in any order and repeat. */
    public static Span ofPositions(IntStream positions) {
        int[] sorted = positions.sorted().toArray();
        if (sorted.length == 0) {
            throw new IllegalArgumentException("a span holds at least one word");
        }
        List<Span> gaps = new ArrayList<>();
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i] > sorted[i - 1] + 1) {
                gaps.add(of(sorted[i - 1] + 1, sorted[i]));
            }
        }
        return new Span(sorted[0], sorted[sorted.length - 1] + 1, gaps);
    }

    /** The unbroken ranges that make up the span, in order. */
    public List<Span> parts() {
        if (gaps.isEmpty()) {
            return List.of(this);
        }
        List<Span> parts = new ArrayList<>();
        int from = start;
        for (Span gap : gaps) {
            parts.add(of(from, gap.start));
            from = gap.end;
        }
        parts.add(of(from, end));
        return List.copyOf(parts);
    }

    /** The positions of its words, in order. */
    public IntStream positions() {
        return gaps.isEmpty() ? IntStream.range(start, end) : parts().stream().flatMapToInt(Span::positions);
    }

    /** The number of its words. */
    public int size() {
        int size = end - start;
        for (Span gap : gaps) {
            size -= gap.size();
        }
        return size;
    }

    /** False in a gap. */
    public boolean contains(int position) {
        for (int low = 0, high = gaps.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            Span gap = gaps.get(middle);
            if (position < gap.start) {
                high = middle;
            } else if (position >= gap.end) {
                low = middle + 1;
            } else {
                return false;
            }
        }
        return start <= position && position < end;
    }

    @Override
    public int compareTo(Span other) {
        int order = start != other.start ? Integer.compare(start, other.start) : Integer.compare(other.end, end);
        for (int i = 0; order == 0 && i < Math.min(gaps.size(), other.gaps.size()); i++) {
            order = gaps.get(i).compareTo(other.gaps.get(i));
        }
        return order != 0 ? order : Integer.compare(gaps.size(), other.gaps.size());
    }
}
