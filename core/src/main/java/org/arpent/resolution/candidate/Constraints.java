package org.arpent.resolution.candidate;

import java.util.List;
import org.arpent.analysis.quotation.Voices.Voice;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.language.Lexicon;
import org.arpent.language.WordList.WordClass;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.mention.Vocatives;

/**
 * What a mention cannot be, whatever the weights say. Small corpora show these cases too seldom to teach them, and one
 * such mistake would fuse two people for the rest of a text.
 */
final class Constraints {
    private static final int RECENT = 8;

    private Constraints() {}

    /** Whether the mention may join the entity of an earlier one. */
    static boolean allow(CandidateMentions mentions, EntitiesSoFar entities, int left, int right) {
        CandidateMention phrase = mentions.get(right);
        EntitiesSoFar.Profile entity = entities.profile(left);
        if (phrase.isPronoun() && (!fitsNumber(entity, phrase) || isBound(mentions, entities, left, phrase))) {
            return false;
        }
        if (phrase.subtype() == CandidateMention.Subtype.PARTICIPANT) {
            return fitsSpeaker(mentions, entity, right) && fitsTurn(mentions, entities, entity.last, right);
        }
        return !entities.isAddress(right) || fitsTurn(mentions, entities, entity.last, right);
    }

    /** "I" is not a group, and someone who has been "he" or "she" is not "we" or "they". */
    private static boolean fitsNumber(EntitiesSoFar.Profile entity, CandidateMention pronoun) {
        return !AgreementTraits.differ(entity.number, pronoun.agreement().number())
                || (entity.number == AgreementTraits.Count.PLURAL
                        ? !isSelf(pronoun)
                        : entity.type != EntityType.PERSON
                                || entity.gender == Gender.UNKNOWN
                                || entity.pronouns.isEmpty());
    }

    /** Principle B: in "John saw him", an object that is not reflexive is not the subject of its verb. */
    private static boolean isBound(
            CandidateMentions mentions, EntitiesSoFar entities, int left, CandidateMention pronoun) {
        Parse parse = mentions.parse();
        int verb = parse.tree().head(pronoun.head());
        // Only a listed pronoun is known not to be a reflexive that the tagger has missed.
        return pronoun.subtype() == CandidateMention.Subtype.PERSONAL
                && parse.relation(pronoun.head()) == Relation.OBJ
                && entities.together(left, mentions.headedBy(parse.child(verb, Relation.NSUBJ)))
                && mentions.text()
                        .lexicon()
                        .words()
                        .get(WordClass.PRONOUN, parse.form(pronoun.head()))
                        .isListed();
    }

    /** Two named speakers are two people. */
    private static boolean fitsSpeaker(CandidateMentions mentions, EntitiesSoFar.Profile entity, int right) {
        int self = EntitiesSoFar.selfOf(mentions, right);
        return self == 0 || entity.speaker == 0 || entity.speaker == self;
    }

    /** Within one turn of speech, or in all that one named speaker says, "I" is neither "you" nor anyone called by name. */
    private static boolean fitsTurn(CandidateMentions mentions, EntitiesSoFar entities, int last, int right) {
        CandidateMention phrase = mentions.get(right);
        Voice voice = mentions.text().voice(phrase.head());
        int m = last;
        for (int seen = 0; m >= 0 && seen < RECENT; seen++, m = entities.previous(m)) {
            CandidateMention other = mentions.get(m);
            boolean opposed = isSelf(phrase) ? entities.isAddress(m) : isSelf(other) && entities.isAddress(right);
            if (opposed && isSameSpeaker(mentions.text().voice(other.head()), voice)) {
                return false;
            }
        }
        return true;
    }

    /** "You", or a vocative in speech. A speaker's own name is none: "Ann Lee, from Reuters." */
    static boolean isAddress(CandidateMentions mentions, int mention) {
        CandidateMention phrase = mentions.get(mention);
        Parse parse = mentions.parse();
        return phrase.agreement().person() == 2
                || (!mentions.text().quotations().isNarrated(phrase.head())
                        && Vocatives.isVocative(mentions, mention)
                        && !List.of(Lexicon.key(parse.speaker(phrase.head())).split("[ ,_]"))
                                .contains(parse.key(phrase.head())));
    }

    private static boolean isSelf(CandidateMention phrase) {
        return phrase.agreement().person() == 1 && phrase.agreement().number() == AgreementTraits.Count.SINGULAR;
    }

    private static boolean isSameSpeaker(Voice a, Voice b) {
        return a.quoted() == b.quoted()
                && (a.quoted() ? a.turn() == b.turn() : a.speaker() > 0 && a.speaker() == b.speaker());
    }
}
