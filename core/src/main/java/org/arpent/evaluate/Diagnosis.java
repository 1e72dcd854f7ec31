package org.arpent.evaluate;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Span;

/**
 * Where a response to one document goes wrong. It holds all that is needed to show both sides.
 *
 * @param words the words and empty nodes of both sides, to which spans point. An empty node is the empty string
 * @param sentenceStarts the positions at which the key's sentences begin
 * @param mistakes by kind, then by entity or position
 */
public record Diagnosis(
        String id,
        List<String> words,
        List<Integer> sentenceStarts,
        List<Mark> key,
        List<Mark> response,
        List<Mistake> mistakes) {
    /**
     * A mention of one side.
     *
     * @param entity from 1. A response entity has the number of the key entity that CEAF-m aligns it with, or a new one
     * @param matched whether a mention of the other side is scored as the same
     */
    public record Mark(Span span, int entity, boolean matched) {}

    /** Examines a response under the same matching as an {@link Evaluation} with these settings. */
    public static Diagnosis of(Annotated key, Annotated response, Settings settings) {
        Matching withSingletons = new Matching(key, response, settings.with(Settings.Singletons.KEEP));
        Matching matching = new Matching(key, response, settings);
        Display display = new Display(matching);
        return new Diagnosis(
                key.document().id(),
                display.words(),
                display.sentenceStarts(),
                display.key(),
                display.response(),
                new Mistakes(matching, withSingletons).all());
    }
}
