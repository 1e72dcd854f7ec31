package org.arpent.resolution.speaker;

import java.util.List;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * What an entity's mentions tell of it as a speaker.
 *
 * @param mention one of its mentions, a name if it has one
 */
record SpeakerProfile(int mention, Standing standing, Gender gender, boolean plural, int size) {
    /** How a text knows someone. Stored weights depend on these names. */
    enum Standing {
        PRONOUN,
        DESCRIBED,
        NAMED,
        NARRATOR
    }

    static SpeakerProfile of(List<Integer> entity, CandidateMentions mentions, Quotations speech) {
        Standing best = Standing.PRONOUN;
        int example = entity.get(0);
        int feminineLead = 0;
        int plurals = 0;
        for (int mention : entity) {
            CandidateMention phrase = mentions.get(mention);
            Standing standing =
                    switch (phrase.kind()) {
                        case NAME -> Standing.NAMED;
                        case NOMINAL -> Standing.DESCRIBED;
                        case PRONOUN ->
                            phrase.isSpeaker() && speech.isNarrated(phrase.head())
                                    ? Standing.NARRATOR
                                    : Standing.PRONOUN;
                    };
            if (standing.compareTo(best) > 0) {
                best = standing;
                example = mention;
            }
            Gender gender = phrase.agreement().gender();
            feminineLead += gender == Gender.FEMININE ? 1 : gender == Gender.MASCULINE ? -1 : 0;
            plurals += phrase.agreement().number() == AgreementTraits.Count.PLURAL ? 1 : 0;
        }
        Gender gender = feminineLead > 0 ? Gender.FEMININE : feminineLead < 0 ? Gender.MASCULINE : Gender.UNKNOWN;
        return new SpeakerProfile(example, best, gender, 2 * plurals > entity.size(), entity.size());
    }
}
