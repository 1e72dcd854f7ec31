package org.arpent.evaluate;

import java.util.Comparator;
import org.arpent.document.Span;

/**
 * A mention in the positions that key and response share.
 *
 * @param zero whether its head is an empty node
 */
record Site(Span span, int head, boolean zero) {
    /** By first word, then the shorter first. */
    static final Comparator<Site> ORDER = Comparator.<Site>comparingInt(site -> site.span.start())
            .thenComparingInt(site -> site.span.end())
            .thenComparing(Site::span)
            .thenComparingInt(Site::head);

    int sharedWords(Site other) {
        int count = 0;
        for (Span mine : span.parts()) {
            for (Span theirs : other.span.parts()) {
                count += Math.max(0, Math.min(mine.end(), theirs.end()) - Math.max(mine.start(), theirs.start()));
            }
        }
        return count;
    }
}
