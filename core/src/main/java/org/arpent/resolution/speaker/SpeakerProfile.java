package org.arpent.resolution.speaker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Identities;

/**
 * What an entity's mentions tell of it as a speaker.
 *
 * @param size the number of its mentions
 * @param nouns how many of them have each noun or title, by its hash
 */
record SpeakerProfile(Standing standing, Gender gender, boolean plural, int size, Map<Integer, Integer> nouns) {
    /** The best way in which a text knows someone. Stored weights depend on the order. */
    enum Standing {
        PRONOUN,
        /** Known by a name that is no person's, such as "Hullo". */
        NO_PERSON,
        DESCRIBED,
        NAMED,
        NARRATOR
    }

    static SpeakerProfile of(List<Integer> entity, Dialogue dialogue) {
        CandidateMentions mentions = dialogue.mentions;
        Identities identities = mentions.identities();
        Standing best = Standing.PRONOUN;
        Gender ofName = Gender.UNKNOWN;
        int feminineLead = 0;
        int plurals = 0;
        Map<Integer, Integer> nouns = new HashMap<>();
        for (int mention : entity) {
            CandidateMention phrase = mentions.get(mention);

            Standing standing =
                    switch (phrase.kind()) {
                        case NAME ->
                            dialogue.isPersonsName(mention)
                                    ? Standing.NAMED
                                    : dialogue.isDescription(mention) ? Standing.DESCRIBED : Standing.NO_PERSON;
                        case NOMINAL -> Standing.DESCRIBED;
                        case PRONOUN -> dialogue.isNarrator(mention) ? Standing.NARRATOR : Standing.PRONOUN;
                    };
            best = standing.compareTo(best) > 0 ? standing : best;
            if (ofName == Gender.UNKNOWN && identities.of(mention) >= 0) {
                ofName = identities.get(identities.of(mention)).gender();
            }
            Gender gender = phrase.agreement().gender();
            feminineLead += gender == Gender.FEMININE ? 1 : gender == Gender.MASCULINE ? -1 : 0;
            plurals += phrase.agreement().number() == AgreementTraits.Count.PLURAL ? 1 : 0;
            if (!phrase.isPronoun()) {
                nouns.merge(
                        phrase.wording().title() != 0
                                ? phrase.wording().title()
                                : phrase.wording().lemma(),
                        1,
                        Integer::sum);
            }
        }
        Gender ofMost = feminineLead > 0 ? Gender.FEMININE : feminineLead < 0 ? Gender.MASCULINE : Gender.UNKNOWN;
        return new SpeakerProfile(
                best, ofName == Gender.UNKNOWN ? ofMost : ofName, 2 * plurals > entity.size(), entity.size(), nouns);
    }

    /** How many of its mentions have a description's noun, as their head or their title. */
    int uses(CandidateMention description) {
        return nouns.getOrDefault(description.wording().lemma(), 0);
    }

    /** Whether a mention of the third person agrees with it. */
    boolean admits(AgreementTraits traits) {
        return standing != Standing.NARRATOR
                && !AgreementTraits.differ(traits.gender(), gender)
                && plural == (traits.number() == AgreementTraits.Count.PLURAL);
    }
}
