package org.arpent.format.brat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.format.align.OffsetAligner;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/**
 * Places brat's offsets in the text. They count code points of the file as it is. But a text is often saved again with
 * other line ends or a byte-order mark after it was annotated, and converters in Java count UTF-16 units. Each
 * annotation quotes its words, so the way of counting is the one under which all quotations are right.
 */
final class BratOffsets {
    /** A text-bound annotation as its line gives it. The quotation may be empty. */
    record TextBound(List<OffsetRange> fragments, String quotation, int line) {}

    /**
     * How much some characters count.
     *
     * @param lineEnd 1 or 2 for any line end, or 0 for as many as it has characters
     * @param wide for a character of two UTF-16 units
     * @param mark for a byte-order mark before the text
     */
    private record Counting(int lineEnd, int wide, int mark) {
        /** For each offset, its index in the text. */
        int[] indices(String text) {
            IntStream.Builder indices = IntStream.builder();
            IntStream.range(0, mark).forEach(offset -> indices.add(0));
            for (int at = 0; at < text.length(); ) {
                int units = text.startsWith("\r\n", at) ? 2 : Character.charCount(text.codePointAt(at));
                boolean endsLine = text.charAt(at) == '\r' || text.charAt(at) == '\n';
                int count = endsLine ? (lineEnd == 0 ? units : lineEnd) : units == 2 ? wide : 1;
                for (int i = 0; i < count; i++) {
                    indices.add(at);
                }
                at += units;
            }
            return indices.add(text.length()).build().toArray();
        }
    }

    private BratOffsets() {}

    /** The stretches of each annotation, in order. If no counting fits, the error is that of the one that gets furthest. */
    static List<List<OffsetRange>> place(List<TextBound> annotations, String text, Source source) {
        int furthest = -1;
        int[] best = {};
        for (Counting counting : countings()) {
            int[] indices = counting.indices(text);
            int fitting = (int) annotations.stream()
                    .takeWhile(each -> fits(each, indices, text))
                    .count();
            if (fitting == annotations.size()) {
                return annotations.stream()
                        .map(each -> parts(each, indices, text))
                        .toList();
            }
            if (fitting > furthest) {
                furthest = fitting;
                best = indices;
            }
        }
        TextBound misfit = annotations.get(furthest);
        String cause = isInside(misfit, best)
                ? "the text at these offsets is " + Excerpt.of(found(misfit, best, text)) + ", and not "
                        + Excerpt.of(misfit.quotation())
                : "these offsets pass the end of the text, which has " + (best.length - 1) + " characters";
        throw source.error(misfit.line(), cause + "; the .txt file may have changed since it was annotated");
    }

    /** brat's own comes first. */
    private static List<Counting> countings() {
        List<Counting> countings = new ArrayList<>();
        for (int lineEnd = 0; lineEnd <= 2; lineEnd++) {
            for (int wide = 1; wide <= 2; wide++) {
                countings.add(new Counting(lineEnd, wide, 0));
                countings.add(new Counting(lineEnd, wide, 1));
            }
        }
        return countings;
    }

    private static boolean fits(TextBound annotation, int[] indices, String text) {
        return isInside(annotation, indices)
                && (annotation.quotation().isEmpty()
                        || OffsetAligner.letters(annotation.quotation())
                                .equals(OffsetAligner.letters(found(annotation, indices, text))));
    }

    private static boolean isInside(TextBound annotation, int[] indices) {
        return annotation.fragments().stream().allMatch(fragment -> fragment.end() < indices.length);
    }

    private static String found(TextBound annotation, int[] indices, String text) {
        return annotation.fragments().stream()
                .map(fragment -> text.substring(indices[fragment.start()], indices[fragment.end()]))
                .collect(Collectors.joining(" "));
    }

    /** In text order, and without the blank ones unless all are. */
    private static List<OffsetRange> parts(TextBound annotation, int[] indices, String text) {
        List<OffsetRange> parts = annotation.fragments().stream()
                .map(fragment -> new OffsetRange(indices[fragment.start()], indices[fragment.end()]).trimmed(text))
                .sorted(OffsetRange.OUTER_FIRST)
                .toList();
        List<OffsetRange> worded =
                parts.stream().filter(part -> !part.isEmpty()).toList();
        return worded.isEmpty() ? parts.subList(0, 1) : worded;
    }
}
