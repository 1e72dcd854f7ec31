package org.arpent.evaluate;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Span;

/**
 * The errors of a response on one document, with the words and mentions needed to show them. Immutable.
 *
 * <pre>{@code
 * for (Mistake mistake : Diagnosis.of(key, response, Settings.COREFUD).mistakes()) {
 *     System.out.println(mistake.kind() + " " + mistake.type());  // such as WRONG_LINK pronoun -> name
 * }
 * }</pre>
 */
public final class Diagnosis {
    /**
     * A mention of the key or of the response, for display.
     *
     * @param span its positions in {@link Diagnosis#words()}
     * @param entity its entity's number, from 1. A response entity takes the number of the key entity that CEAF-m
     *     aligns it with, or else a new one
     * @param matched whether it is matched with a mention of the other side
     */
    public record Mark(Span span, int entity, boolean matched) {}

    private final String id;
    private final List<String> words;
    private final List<Integer> sentenceStarts;
    private final List<Mark> key;
    private final List<Mark> response;
    private final List<Mistake> mistakes;

    private Diagnosis(String id, MentionMatching matching, MentionMatching withSingletons) {
        DiagnosisView display = new DiagnosisView(matching);
        this.id = id;
        words = display.words();
        sentenceStarts = List.copyOf(display.sentenceStarts());
        key = List.copyOf(display.key());
        response = List.copyOf(display.response());
        mistakes = new MistakeFinder(matching, withSingletons).all();
    }

    /**
     * Finds the errors of a response. Mentions are matched as an {@link Evaluation} would match them.
     *
     * @param key the gold annotation
     * @param response the system's annotation of the same words
     * @param settings how mentions are matched, and whether singletons count
     * @return the errors, with both sides' mentions
     */
    public static Diagnosis of(Annotated key, Annotated response, Settings settings) {
        MentionMatching withSingletons = new MentionMatching(key, response, settings.with(Settings.Singletons.KEEP));
        return new Diagnosis(key.document().id(), new MentionMatching(key, response, settings), withSingletons);
    }

    /** {@return the id of the key's document} */
    public String id() {
        return id;
    }

    /**
     * {@return the words and empty nodes of both sides, which all spans here index} An empty node is the empty string.
     */
    public List<String> words() {
        return words;
    }

    /** {@return the positions in {@link #words()} at which the key's sentences begin} */
    public List<Integer> sentenceStarts() {
        return sentenceStarts;
    }

    /** {@return the key's mentions} */
    public List<Mark> key() {
        return key;
    }

    /** {@return the response's mentions} */
    public List<Mark> response() {
        return response;
    }

    /** {@return the errors, ordered by kind and then by entity or position} */
    public List<Mistake> mistakes() {
        return mistakes;
    }
}
