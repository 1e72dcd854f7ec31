package org.arpent.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The words of a mention: the positions from {@code start} up to {@code end}, less any gaps. A position is an index
 * into {@link Document#words()}, so it counts over the whole document, empty nodes included. Spans sort by their start,
 * the longer first.
 *
 * <pre>{@code
 * Span.of(2, 5);                           // words 2, 3 and 4
 * Span.ofPositions(IntStream.of(2, 3, 7)); // a discontinuous mention
 * }</pre>
 *
 * @param start the position of the first word
 * @param end the position after the last word
 * @param gaps the ranges that are left out: strictly inside the span, in order and apart from each other
 */
public record Span(int start, int end, List<Span> gaps) implements Comparable<Span> {
    /**
     * Checks the bounds.
     *
     * @throws IllegalArgumentException if the span is empty, starts below 0 or has a misplaced gap
     */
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

    /**
     * Makes a span without gaps.
     *
     * @param start the position of the first word
     * @param end the position after the last word
     * @return the span
     * @throws IllegalArgumentException unless {@code 0 <= start < end}
     */
    public static Span of(int start, int end) {
        return new Span(start, end, List.of());
    }

    /**
     * Makes the span of exactly these words.
     *
     * @param positions their positions, which may come in any order and repeat
     * @return a span with a gap wherever positions are missing
     * @throws IllegalArgumentException if there is no position, or a negative one
     */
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

    /** {@return the unbroken ranges that make up the span, in order} */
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

    /** {@return the positions of its words, in order} */
    public IntStream positions() {
        return gaps.isEmpty() ? IntStream.range(start, end) : parts().stream().flatMapToInt(Span::positions);
    }

    /** {@return the number of its words} */
    public int size() {
        int size = end - start;
        for (Span gap : gaps) {
            size -= gap.size();
        }
        return size;
    }

    /**
     * Tells whether a word belongs to the span.
     *
     * @param position the word's position
     * @return false outside the span and in its gaps
     */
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
