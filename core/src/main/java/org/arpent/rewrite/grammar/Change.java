package org.arpent.rewrite.grammar;

import java.util.Collection;
import java.util.function.BiFunction;

/** New text for a stretch of the document, spelt as in the middle of a sentence. */
public record Change(int start, int end, String text) {
    /** A stretch of the text, with changes that lie in it, in order and apart. */
    public static String apply(Collection<Change> changes, String text, int from, int to) {
        return apply(changes, text::substring, from, to);
    }

    /** The same, where {@code between} gives the text that lies between two offsets. */
    public static String apply(
            Collection<Change> changes, BiFunction<Integer, Integer, String> between, int from, int to) {
        StringBuilder result = new StringBuilder();
        int at = from;
        for (Change change : changes) {
            result.append(between.apply(at, change.start)).append(change.text);
            at = change.end;
        }
        return result.append(between.apply(at, to)).toString();
    }
}
