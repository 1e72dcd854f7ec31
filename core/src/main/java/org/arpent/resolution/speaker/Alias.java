package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;

/** One way in which a text calls a party to its conversations, with the votes that it is another. For one thread. */
final class Alias {
    /** From the weakest. Of two that are joined, the stronger remains. */
    enum Kind {
        /** "The doctor", "the Voice". */
        DESCRIPTION,
        /** A name that the narration hardly uses, such as a pet name. */
        SPOKEN_NAME,
        NAME,
        NARRATOR
    }

    /** The votes that it costs to answer someone, or to say their name. */
    static final int OPPOSED = -2;

    final Kind kind;

    /** The index of its entity, or -1 for a description. */
    final int entity;

    /** The mentions of a description. */
    final List<Integer> mentions = new ArrayList<>();

    final Map<Alias, Integer> votes = new LinkedHashMap<>();

    /** How many turns call it. */
    int calls;

    /** Whether the user listed it. */
    boolean listed;

    /** Whether it is the narrator and has a name. */
    boolean named;

    private Gender gender;
    private Alias joined = this;

    Alias(Kind kind, int entity, Gender gender) {
        this.kind = kind;
        this.entity = entity;
        this.gender = gender;
    }

    /** The alias that it was joined to, or itself. */
    Alias bearer() {
        return joined.equals(this) ? this : joined.bearer();
    }

    void vote(Alias other, int count) {
        if (!other.equals(this)) {
            votes.merge(other, count, Integer::sum);
            other.votes.merge(this, count, Integer::sum);
        }
    }

    int votesFor(Alias other) {
        return votes.getOrDefault(other, 0);
    }

    /** Two who are both named in the narration are two people, and no description is of the narrator. */
    boolean mayJoin(Alias other) {
        boolean kinds = other.kind == Kind.NARRATOR
                ? kind == Kind.SPOKEN_NAME
                : kind.compareTo(Kind.NAME) < 0 && kind.compareTo(other.kind) <= 0;
        return kinds
                && !(listed && other.listed)
                && !AgreementTraits.differ(gender, other.gender)
                && votesFor(other) > OPPOSED;
    }

    /** Hands its votes to the other. */
    void join(Alias other) {
        joined = other;
        other.listed |= listed;
        other.named = true;
        other.gender = other.gender == Gender.UNKNOWN ? gender : other.gender;
        votes.keySet().forEach(third -> third.votes.remove(this));
        votes.forEach(other::vote);
        votes.clear();
    }
}
