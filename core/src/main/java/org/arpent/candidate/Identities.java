package org.arpent.candidate;

import java.util.List;
import org.arpent.lexicon.Gender;
import org.arpent.mention.AgreementTraits;
import org.arpent.mention.CandidateMentions;
import org.arpent.text.tree.Parse;
import org.arpent.text.tree.Relation;

/**
 * What was settled before linking: whom each name, and the narrator's "I", stands for. The mentions of one identity
 * are one entity, and nothing but a link between two names can join two identities. Immutable.
 */
public final class Identities {
    /** Nothing is settled. */
    public static final Identities NONE = new Identities(new int[0], List.of());

    private final int[] ofMention;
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

    /** A person or thing. */
    public record Identity(Standing standing, boolean person, Gender gender) {}

    /** Takes the index of each mention's identity, or -1. */
    public Identities(int[] ofMention, List<Identity> identities) {
        this.ofMention = ofMention.clone();
        this.identities = List.copyOf(identities);
    }

    /** Whether anything was tried: false only for {@link #NONE}. */
    boolean areSettled() {
        return this != NONE;
    }

    public int size() {
        return identities.size();
    }

    /** The index of the mention's identity, or -1. */
    public int of(int mention) {
        return mention < ofMention.length ? ofMention[mention] : -1;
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
                || a.standing() == Standing.NARRATOR
                || b.standing() == Standing.NARRATOR) {
            return false;
        }
        boolean apposed = parse.tree().head(rightHead) == leftHead && parse.relation(rightHead) == Relation.APPOS;
        if (a.standing() != Standing.PASSING && b.standing() != Standing.PASSING) {
            return apposed && !a.person() && !b.person();
        }
        return (!a.person() && !b.person()) || (a.person() == b.person() && (apposed || of(left) == held));
    }
}
