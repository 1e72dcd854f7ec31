package org.arpent.evaluate;

import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.jspecify.annotations.Nullable;

/**
 * A mention in the positions that key and response share. They sort by first word, then the shorter first.
 *
 * <p>Equality is written out because a record's own is slow until it is compiled, which takes much of a short run.
 *
 * @param zero whether its head is an empty node
 */
record AlignedMention(Span span, int head, boolean zero) implements Comparable<AlignedMention> {
    /** A mention with no head, for comparing mentions by their words alone. */
    static AlignedMention headless(Span span) {
        return new AlignedMention(span, Markable.NO_HEAD, false);
    }

    int sharedWords(AlignedMention other) {
        int count = 0;
        for (Span mine : span.parts()) {
            for (Span theirs : other.span.parts()) {
                count += Math.max(0, Math.min(mine.end(), theirs.end()) - Math.max(mine.start(), theirs.start()));
            }
        }
        return count;
    }

    @Override
    public int compareTo(AlignedMention other) {
        int order = Integer.compare(span.start(), other.span.start());
        order = order != 0 ? order : Integer.compare(span.end(), other.span.end());
        order = order != 0 ? order : span.compareTo(other.span);
        return order != 0 ? order : Integer.compare(head, other.head);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AlignedMention that && compareTo(that) == 0;
    }

    /** Neighbours in the text fall in neighbouring buckets, which spares a long document many cache misses. */
    @Override
    public int hashCode() {
        return span.start() + 1009 * (span.end() - span.start());
    }
}
