package org.arpent.cast;

import java.util.List;
import org.arpent.Resolution;

/**
 * A paragraph to show to a reader, with the places in it where characters are mentioned or speak. A very long paragraph
 * is cut between sentences into several.
 *
 * @param start where it begins in the document's text, in UTF-16 units
 * @param heading whether it is a heading
 * @param speaker who says it in a play or a transcript, or the empty string
 * @param text its words, on one line and without markup
 * @param mentions the characters' mentions in it
 * @param speeches the characters' speeches, or as much of each as lies in it
 */
public record Passage(
        int start, boolean heading, String speaker, String text, List<Mark> mentions, List<Mark> speeches) {
    /**
     * A stretch of a passage's own {@link Passage#text text}.
     *
     * @param start where it begins there, in UTF-16 units
     * @param end where it ends, exclusive
     * @param character the {@linkplain CastMember#id id} of who is mentioned, or speaks
     * @param confidence that of the mention, or of the speech's speaker
     */
    public record Mark(int start, int end, int character, double confidence) {}

    /** Copies the lists. */
    public Passage {
        mentions = List.copyOf(mentions);
        speeches = List.copyOf(speeches);
    }

    /**
     * Cuts a whole document into passages.
     *
     * @param resolution a resolved document
     * @param cast its cast
     * @return the passages in order, those with no character included
     */
    public static List<Passage> all(Resolution resolution, Cast cast) {
        return new Passages(resolution, cast).all();
    }
}
