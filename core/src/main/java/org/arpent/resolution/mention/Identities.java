package org.arpent.resolution.mention;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.arpent.language.Gender;

/**
 * What was settled before linking: whom each name, and the narrator's "I", stands for. The mentions of one identity
 * are one entity, and nothing but a link between two names can join two identities. Immutable.
 */
public final class Identities {
    /** Nothing is settled. */
    public static final Identities NONE = new Identities(new int[0], List.of(), new int[0]);

    private final int[] ofMention;
    private final int[] scenes;
    private final List<Identity> identities;

    /** How firmly an identity stands alone. */
    public enum Standing {
        /** Named too seldom to be sure that it is not another's alias. */
        RARE,
        ESTABLISHED,
        /** Listed by the user. */
        KNOWN,
        /** The "I" outside quotations, who may have a name. */
        NARRATOR
    }

    /**
     * A person or thing.
     *
     * @param titled whether a title gives the gender, which then needs no other witness
     * @param nameParts a person's given and family names
     */
    public record Identity(Standing standing, boolean person, Gender gender, boolean titled, Set<String> nameParts) {}

    /**
     * Copies its arguments.
     *
     * @param ofMention the index of each mention's identity, or -1
     * @param scenes the words at which the text turns to wholly other people and places, in order
     */
    public Identities(int[] ofMention, List<Identity> identities, int[] scenes) {
        this.scenes = scenes.clone();
        this.ofMention = ofMention.clone();
        this.identities = List.copyOf(identities);
    }

    /** Whether the names were grouped: false only for {@link #NONE}. */
    public boolean areSettled() {
        return this != NONE;
    }

    /** Whether no change of scene lies between two words. */
    public boolean shareScene(int earlier, int later) {
        int found = Arrays.binarySearch(scenes, earlier + 1);
        int next = found < 0 ? -found - 1 : found;
        return next == scenes.length || scenes[next] > later;
    }

    public int size() {
        return identities.size();
    }

    /** The index of the mention's identity, or -1. */
    public int of(int mention) {
        return mention < ofMention.length ? ofMention[mention] : -1;
    }

    public boolean isNarrator(int mention) {
        return of(mention) >= 0 && get(of(mention)).standing() == Standing.NARRATOR;
    }

    public Identity get(int identity) {
        return identities.get(identity);
    }
}
