package org.arpent.resolution.candidate;

import org.arpent.analysis.tree.Parse;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/** Keeps the links within what {@link Identities} has settled, so that no pronoun or description bridges two people. */
final class IdentityConstraints {
    /** A description of more mentions than this has a life of its own. */
    private static final int FRESH = 3;

    /** After so many words without a mention, someone has left the scene, and only a name brings them back. */
    private static final int REACH = 1000;

    private static final int PRONOUN_REACH = 300;

    private IdentityConstraints() {}

    static boolean allow(CandidateMentions mentions, EntitiesSoFar entities, int left, int right) {
        Identities identities = entities.identities();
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
            return settled == null && identities.mayJoin(mentions, left, entity.identity, right);
        }
        Identities.Identity own = identities.get(identities.of(right));
        if (own.standing() == Identities.Standing.NARRATOR) {
            return false;
        }
        Parse parse = mentions.parse();
        boolean near = parse.sentence(phrase.head())
                == parse.sentence(mentions.get(left).head());
        return !(own.person()
                        && AgreementTraits.differ(own.gender(), entity.gender)
                        && own.standing() != Identities.Standing.PASSING)
                && (settled == null || (near && entity.size <= FRESH));
    }

    private static boolean isOnStage(Identities identities, CandidateMention last, CandidateMention phrase) {
        boolean third = phrase.agreement().person() == 3;
        return phrase.head() - last.head() <= ((third && phrase.isPronoun()) ? PRONOUN_REACH : REACH)
                && identities.shareScene(last.head(), phrase.head());
    }

    /** Whether a pronoun or a description may stand for someone. */
    private static boolean fits(Identities.Identity identity, CandidateMention phrase) {
        AgreementTraits agreement = phrase.agreement();
        if (identity.standing() == Identities.Standing.PASSING || !identity.person() || !phrase.isPronoun()) {
            return true;
        }
        return !AgreementTraits.differ(identity.gender(), agreement.gender())
                && agreement.animacy() != AgreementTraits.Animacy.INANIMATE
                && (agreement.number() != AgreementTraits.Count.PLURAL || identity.gender() == Gender.UNKNOWN)
                && (identity.standing() != Identities.Standing.NARRATOR || agreement.person() < 3);
    }
}
