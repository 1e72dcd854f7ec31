package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.arpent.assignment.Assignment;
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

        this.id = id;
        words = matching.key().aligned().forms();
        sentenceStarts = matching.key().aligned().sentenceStarts();
        key = marks(matching.key(), entity -> entity + 1, matching.responseOf());
        response = responseMarks(matching);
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

    /** The response's mentions, each entity numbered like the key entity with which it shares most. */
    private static List<Mark> responseMarks(MentionMatching matching) {
        Map<AlignedMention, Integer> keyEntityOf = matching.key().entityOf();
        List<List<AlignedMention>> entities = matching.response().entities();
        List<Assignment.Edge> edges = new ArrayList<>();
        for (int r = 0; r < entities.size(); r++) {
            int row = r;
            MistakeFinder.pieces(entities.get(r), matching.keyOf(), keyEntityOf)
                    .forEach((k, piece) -> edges.add(new Assignment.Edge(row, k, piece.size())));
        }
        int keyEntities = matching.key().entities().size();
        int[] numbers = Assignment.solve(entities.size(), keyEntities, edges);
        int[] fresh = {keyEntities};
        Arrays.setAll(numbers, r -> 1 + (numbers[r] == Assignment.NONE ? fresh[0]++ : numbers[r]));
        return marks(matching.response(), entity -> numbers[entity], matching.keyOf());
    }

    private static List<Mark> marks(
            AlignedEntities side, IntUnaryOperator number, Map<AlignedMention, AlignedMention> partners) {
        List<Mark> marks = new ArrayList<>();
        for (int e = 0; e < side.entities().size(); e++) {
            for (AlignedMention mention : side.entities().get(e)) {
                marks.add(new Mark(mention.span(), number.applyAsInt(e), partners.containsKey(mention)));
            }
        }
        return List.copyOf(marks);
    }
}
