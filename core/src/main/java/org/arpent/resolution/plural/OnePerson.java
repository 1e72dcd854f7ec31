package org.arpent.resolution.plural;

import org.arpent.analysis.tree.Parse;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.EntityType;

/** Tells a link from a plural to one person, which is wrong, from a singular "they", which is right. */
final class OnePerson {
    private OnePerson() {}

    /**
     * Whether a singular antecedent is one particular person, or one name for "the two", as in "The baker married in June. They moved to Leeds". It is not
     * in "Someone rang. They left", "If the user forgets, they may ask" or "A member pays once. They may then vote".
     */
    static boolean isAntecedent(CandidateMention antecedent, PluralMention plural, Parse parse) {
        Gender gender = antecedent.agreement().gender();
        boolean gendered = gender == Gender.FEMININE || gender == Gender.MASCULINE;
        boolean person = antecedent.type() == EntityType.PERSON;
        return switch (antecedent.kind()) {
            case NAME -> person || plural.count() > 0;
            case PRONOUN -> antecedent.isSpeaker() || gendered;
            case NOMINAL -> person && (gendered || !isGeneric(antecedent, plural.phrase(), parse));
        };
    }

    /** A rule or a habit is not told in the past tense, and is about anyone of a kind. */
    private static boolean isGeneric(CandidateMention noun, CandidateMention plural, Parse parse) {
        int head = noun.head();
        boolean definite = noun.subtype() == Subtype.DEFINITE || noun.subtype() == Subtype.DEMONSTRATIVE;
        return !Tense.isPast(parse, head) && (!definite || parse.sentence(head) == parse.sentence(plural.head()));
    }
}
