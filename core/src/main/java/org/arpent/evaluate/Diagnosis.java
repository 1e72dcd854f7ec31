package org.arpent.evaluate;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Span;

/** Where a response to one document goes wrong, with all that is needed to show both sides. Immutable. */
public final class Diagnosis {
    /**
     * A mention of one side.
     *
     * @param entity from 1. A response entity has the number of the key entity that CEAF-m aligns it with, or a new one
     * @param matched whether a mention of the other side is scored as the same
     */
    public record Mark(Span span, int entity, boolean matched) {}

    private final String id;
    private final List<String> words;
    private final List<Integer> sentenceStarts;
    private final List<Mark> key;
    private final List<Mark> response;
    private final List<Mistake> mistakes;

    private Diagnosis(
            String id,
            List<String> words,
            List<Integer> sentenceStarts,
            List<Mark> key,
            List<Mark> response,
            List<Mistake> mistakes) {
        this.id = id;
        this.words = List.copyOf(words);
        this.sentenceStarts = List.copyOf(sentenceStarts);
        this.key = List.copyOf(key);
        this.response = List.copyOf(response);
        this.mistakes = List.copyOf(mistakes);
    }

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

    /** The id of the key's document. */
    public String id() {
        return id;
    }

    /** The words and empty nodes of both sides, to which spans point. An empty node is the empty string. */
    public List<String> words() {
        return words;
    }

    /** The positions at which the key's sentences begin. */
    public List<Integer> sentenceStarts() {
        return sentenceStarts;
    }

    /** The key's mentions. */
    public List<Mark> key() {
        return key;
    }

    /** The response's mentions. */
    public List<Mark> response() {
        return response;
    }

    /** By kind, then by entity or position. */
    public List<Mistake> mistakes() {
        return mistakes;
    }
}
