package org.arpent.resolution.candidate;

import java.util.Collections;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Identities;
import org.arpent.resolution.mention.Identities.Identity;
import org.arpent.resolution.mention.Identities.Standing;

/** Keeps the links within what {@link Identities} has settled, so that no pronoun or description bridges two people. */
public final class IdentityConstraints {
    /** A description of more mentions than this has a life of its own. */
    private static final int FRESH = 3;

    /** After so many words without a mention, someone has left the scene, and only a name brings them back. */
    private static final int REACH = 1000;

    private static final int PRONOUN_REACH = 300;

    /** How many letters two names must begin with to look alike. */
    private static final int ALIKE = 3;

    private IdentityConstraints() {}

    static boolean allow(CandidateMentions mentions, EntitiesSoFar entities, int left, int right) {
        Identities identities = mentions.identities();
        EntitiesSoFar.Profile entity = entities.profile(left);
        CandidateMention phrase = mentions.get(right);
        if (identities.of(right) < 0) {
            if (identities.areSettled()
                    && phrase.kind() != CandidateMention.Kind.NAME
                    && !isOnStage(identities, mentions.get(entity.last), phrase)) {
                return false;
            }
            return entity.identity < 0 || fits(identities.get(entity.identity), phrase);
        }
        EntitiesSoFar.Profile settled = entities.settled(right);
        if (entity == settled) {
            return true;
        }
        if (entity.identity >= 0) {
            return settled == null && mayJoin(mentions, left, entity.identity, right);
        }
        Identity own = identities.get(identities.of(right));
        if (own.standing() == Standing.NARRATOR) {
            return false;
        }
        Parse parse = mentions.parse();
        boolean near = parse.sentence(phrase.head())
                == parse.sentence(mentions.get(left).head());
        return !(own.person() && AgreementTraits.differ(own.gender(), entity.gender) && own.standing() != Standing.RARE)
                && (settled == null || (near && entity.size <= FRESH));
    }

    private static boolean isOnStage(Identities identities, CandidateMention last, CandidateMention phrase) {
        boolean third = phrase.agreement().person() == 3;
        return phrase.head() - last.head() <= ((third && phrase.isPronoun()) ? PRONOUN_REACH : REACH)
                && identities.shareScene(last.head(), phrase.head());
    }

    /** Whether a pronoun or a description may stand for someone. */
    private static boolean fits(Identity identity, CandidateMention phrase) {
        AgreementTraits agreement = phrase.agreement();
        if ((identity.standing() == Standing.RARE && !identity.titled()) || !identity.person() || !phrase.isPronoun()) {
            return true;
        }
        return !AgreementTraits.differ(identity.gender(), agreement.gender())
                && agreement.animacy() != AgreementTraits.Animacy.INANIMATE
                && (agreement.number() != AgreementTraits.Count.PLURAL || identity.gender() == Gender.UNKNOWN)
                && (identity.standing() != Standing.NARRATOR || agreement.person() < 3);
    }

    /**
     * Whether the first mention of an identity may be linked to a mention of another: as its alias, or as a variant
     * that only the link model sees.
     *
     * @param held the identity of the left mention's entity
     */
    public static boolean mayJoin(CandidateMentions mentions, int left, int held, int right) {
        Identities identities = mentions.identities();
        Identity a = identities.get(held);
        Identity b = identities.get(identities.of(right));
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
        if (a.standing() != Standing.RARE && b.standing() != Standing.RARE) {
            return apposed && !a.person() && !b.person();
        }
        return (!a.person() && !b.person())
                || (a.person() == b.person() && (apposed || (identities.of(left) == held && areAlike(a, b))));
    }

    /** Whether two people's names have parts that begin alike, as a pet name or another spelling does. */
    private static boolean areAlike(Identity a, Identity b) {
        return a.nameParts().stream()
                .anyMatch(one -> b.nameParts().stream().anyMatch(other -> one.regionMatches(0, other, 0, ALIKE)));
    }
}
