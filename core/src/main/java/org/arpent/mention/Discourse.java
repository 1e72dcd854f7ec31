package org.arpent.mention;

import java.util.Arrays;
import java.util.List;

/** A text with its candidate mentions, which are known from here on by their index in text order. Immutable. */
public final class Discourse {
    private final Text text;
    private final Phrase[] phrases;
    private final boolean given;
    private final int[] byHead;
    private final int[] enclosing;

    /**
     * Describes the detections, which must be sorted by span.
     *
     * @param given whether the spans come from the input, so that each is known to be a mention
     */
    public Discourse(Text text, List<Detection> detections, boolean given) {
        this.text = text;
        this.given = given;
        phrases =
                detections.stream().map(detection -> Phrase.of(text, detection)).toArray(Phrase[]::new);
        byHead = new int[text.parse().size()];
        Arrays.fill(byHead, -1);
        enclosing = new int[phrases.length];
        for (int i = 0; i < phrases.length; i++) {
            byHead[phrases[i].head()] = i;
            int outer = i - 1;
            while (outer >= 0 && !phrases[outer].encloses(phrases[i])) {
                outer = enclosing[outer];
            }
            enclosing[i] = outer;
        }
    }

    public Text text() {
        return text;
    }

    public Parse parse() {
        return text.parse();
    }

    public int size() {
        return phrases.length;
    }

    public Phrase phrase(int mention) {
        return phrases[mention];
    }

    public boolean isGiven() {
        return given;
    }

    /** The smallest mention that the word heads; -1 if there is none, and for -1. */
    public int headedBy(int word) {
        return word < 0 ? -1 : byHead[word];
    }

    /** The smallest mention around this one, or -1. */
    public int enclosing(int mention) {
        return enclosing[mention];
    }
}
