package org.arpent.resolution.candidate;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * What was settled before linking: whom each name, and the narrator's "I", stands for. The mentions of one identity
 * are one entity, and nothing but a link between two names can join two identities. Immutable.
 */
public final class Identities {
    /** Nothing is settled. */
    public static final Identities NONE = new Identities(new int[0], List.of(), new int[0]);

    /** How many letters two names must begin with to look alike. */
    private static final int ALIKE = 3;

    private final int[] ofMention;
    private final int[] scenes;
    private final List<Identity> identities;

    /** How firmly an identity stands alone. */
    public enum Standing {
        /** Named too seldom to be sure that it is not another's alias. */
        PASSING,
        ESTABLISHED,
        /** Listed by the user. */
        KNOWN,
        /** The "I" outside quotations, who may have a name. */
        NARRATOR
    }

    /**
     * A person or thing.
     *
     * @param nameParts a person's given and family names
     */
    public record Identity(Standing standing, boolean person, Gender gender, Set<String> nameParts) {}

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

    /** Whether anything was tried: false only for {@link #NONE}. */
    boolean areSettled() {
        return this != NONE;
    }

    /** Whether no change of scene lies between two words. */
    boolean shareScene(int earlier, int later) {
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

    /**
     * Whether the first mention of an identity may be linked to a mention of another: as its alias, or as a variant
     * that only the link model sees.
     *
     * @param held the identity of the left mention's entity
     */
    public boolean mayJoin(CandidateMentions mentions, int left, int held, int right) {
        Identity a = get(held);
        Identity b = get(of(right));
        Parse parse = mentions.parse();
        int leftHead = mentions.get(left).head();
        int rightHead = mentions.get(right).head();
        if ((a.standing() == Standing.KNOWN && b.standing() == Standing.KNOWN)
                || AgreementTraits.differ(a.gender(), b.gender())
                // Names with a part in common were weighed when they were grouped, and found to be two people's.
                || !Collections.disjoint(a.nameParts(), b.nameParts())
                || a.standing() == Standing.NARRATOR
                || b.standing() == Standing.NARRATOR) {
            return false;
        }
        boolean apposed = parse.tree().head(rightHead) == leftHead && parse.relation(rightHead) == Relation.APPOS;
        if (a.standing() == Standing.KNOWN || b.standing() == Standing.KNOWN) {
            return apposed && a.person() == b.person();
        }
        if (a.standing() != Standing.PASSING && b.standing() != Standing.PASSING) {
            return apposed && !a.person() && !b.person();
        }
        return (!a.person() && !b.person())
                || (a.person() == b.person() && (apposed || (of(left) == held && areAlike(a, b))));
    }

    /** Whether two people's names have parts that begin alike, as a pet name or another spelling does. */
    private static boolean areAlike(Identity a, Identity b) {
        return a.nameParts().stream()
                .anyMatch(one -> b.nameParts().stream().anyMatch(other -> one.regionMatches(0, other, 0, ALIKE)));
    }
}
