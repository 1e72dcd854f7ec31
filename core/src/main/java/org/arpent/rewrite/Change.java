package org.arpent.rewrite;

import java.util.Collection;

/** New text for a stretch of the document, spelt as in the middle of a sentence. */
record Change(int start, int end, String text) {
    /** A stretch of the text, with changes that lie in it, in order and apart. */
    static String apply(Collection<Change> changes, String text, int from, int to) {
        StringBuilder result = new StringBuilder();
        int at = from;
        for (Change change : changes) {
            result.append(text, at, change.start).append(change.text);
            at = change.end;
        }
        return result.append(text, at, to).toString();
    }
}
