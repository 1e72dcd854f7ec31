package org.arpent.cast;

import java.util.Arrays;
import java.util.List;
import org.arpent.Mention;

/** A character of a {@link Cast}. Immutable. */
public final class CastMember {
    /** A quotation or a turn of a dialogue, as offsets into the text. */
    record Spoken(int start, int end) {}

    /** What a table of entities would say of a character. */
    record Identity(int id, String name, List<String> aliases, String type, String gender) {}

    /** Where a character enters: the mention, its line, and the words around it. */
    record Entrance(Mention mention, int line, String words) {}

    private static final int PARTS = 100;

    private final Identity identity;
    private final List<Mention> mentions;
    private final List<Spoken> speeches;
    private final Entrance entrance;
    private final boolean narrates;
    private final int textLength;

    CastMember(
            Identity identity,
            List<Mention> mentions,
            List<Spoken> speeches,
            Entrance entrance,
            boolean narrates,
            int textLength) {
        this.identity = identity;
        this.mentions = List.copyOf(mentions);
        this.speeches = List.copyOf(speeches);
        this.entrance = entrance;
        this.narrates = narrates;
        this.textLength = textLength;
    }

    /** {@return the {@linkplain org.arpent.Entity#id id} of its entity} */
    public int id() {
        return identity.id();
    }

    /** {@return its usual full name, which no other character of the cast has; "I" or the like for a nameless narrator} */
    public String name() {
        return identity.name();
    }

    /** {@return its other names, and "I" or "je" for a narrator who has a name} */
    public List<String> aliases() {
        return identity.aliases();
    }

    /** {@return its entity's type, which is {@code person} unless it is, say, an animal that speaks} */
    public String type() {
        return identity.type();
    }

    /** {@return its {@linkplain org.arpent.Entity#gender gender}, or the empty string} */
    public String gender() {
        return identity.gender();
    }

    /** {@return its mentions, pronouns included, in the order of the text} */
    public List<Mention> mentions() {
        return mentions;
    }

    /** {@return how many quotations it says and, in a transcript, how many turns} */
    public int quotations() {
        return speeches.size();
    }

    /** {@return where it is first named or, if it never is or is the narrator, first mentioned} */
    public Mention first() {
        return entrance.mention();
    }

    /** {@return the line of the text on which {@link #first} begins, counted from 1} */
    public int firstLine() {
        return entrance.line();
    }

    /** {@return the sentence that holds {@link #first}, on one line, without markup, and shortened if it is long} */
    public String firstWords() {
        return entrance.words();
    }

    /** {@return how many of its mentions lie in each hundredth of the text} */
    public List<Integer> presence() {
        int[] counts = new int[PARTS];
        for (Mention mention : mentions) {
            counts[(int) Math.min(PARTS - 1, (long) mention.start() * PARTS / Math.max(1, textLength))]++;
        }
        return Arrays.stream(counts).boxed().toList();
    }

    List<Spoken> speeches() {
        return speeches;
    }

    boolean narrates() {
        return narrates;
    }

    @Override
    public String toString() {
        return name() + " (" + mentions.size() + " mentions, " + quotations() + " quotations)";
    }
}
