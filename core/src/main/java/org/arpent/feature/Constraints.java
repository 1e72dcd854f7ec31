package org.arpent.feature;

import org.arpent.lexicon.Gender;
import org.arpent.lexicon.WordList.WordClass;
import org.arpent.mention.Agreement;
import org.arpent.mention.Discourse;
import org.arpent.mention.EntityType;
import org.arpent.mention.Parse;
import org.arpent.mention.Phrase;
import org.arpent.mention.Relation;
import org.arpent.mention.Voices.Voice;

/**
 * What a mention cannot be, whatever the weights say. Small corpora show these cases too seldom to teach them, and one
 * such mistake would fuse two people for the rest of a text.
 */
final class Constraints {
    private static final int RECENT = 8;

    private Constraints() {}

    /** Whether the mention may join the entity of an earlier one. */
    static boolean allow(Discourse discourse, Entities entities, int left, int right) {
        Phrase phrase = discourse.phrase(right);
        Entities.Profile entity = entities.profile(left);
        if (phrase.isPronoun() && (!fitsNumber(entity, phrase) || isBound(discourse, entities, left, phrase))) {
            return false;
        }
        if (phrase.subtype() == Phrase.Subtype.PARTICIPANT) {
            int source = isSelf(phrase)
                    ? discourse.headedBy(discourse.text().voice(phrase.head()).source())
                    : -1;
            // In "I know," said Ann, the "I" bears a name that has not been read yet.
            return fitsSpeaker(discourse, entity, right)
                    && fitsTurn(discourse, entities, entity.last, right)
                    && (source < right || Names.fit(discourse, entity, discourse.phrase(source), false));
        }
        boolean sameSentence = discourse.parse().sentence(discourse.phrase(left).head())
                == discourse.parse().sentence(phrase.head());
        boolean mayBeAlias = sameSentence && !discourse.phrase(left).isPronoun();
        // In "her daughter, Lady Belmont", the noun too bears a name that has not been read yet.
        int apposed = discourse.headedBy(discourse.parse().child(phrase.head(), Relation.APPOS));
        return Names.fit(discourse, entity, phrase, mayBeAlias)
                && (apposed < right
                        || phrase.kind() != Phrase.Kind.NOMINAL
                        || Names.fit(discourse, entity, discourse.phrase(apposed), mayBeAlias));
    }

    /** "I" is not a group, and someone who has been "he" or "she" is not "we" or "they". */
    private static boolean fitsNumber(Entities.Profile entity, Phrase pronoun) {
        return !Agreement.differ(entity.number, pronoun.agreement().number())
                || (entity.number == Agreement.Count.PLURAL
                        ? !isSelf(pronoun)
                        : entity.type != EntityType.PERSON
                                || entity.gender == Gender.UNKNOWN
                                || entity.pronouns.isEmpty());
    }

    /** Principle B: in "John saw him", an object that is not reflexive is not the subject of its verb. */
    private static boolean isBound(Discourse discourse, Entities entities, int left, Phrase pronoun) {
        Parse parse = discourse.parse();
        int verb = parse.tree().head(pronoun.head());
        // Only a listed pronoun is known not to be a reflexive that the tagger has missed.
        return pronoun.subtype() == Phrase.Subtype.PERSONAL
                && parse.relation(pronoun.head()) == Relation.OBJ
                && entities.together(left, discourse.headedBy(parse.child(verb, Relation.NSUBJ)))
                && discourse
                        .text()
                        .lexicon()
                        .words()
                        .get(WordClass.PRONOUN, parse.form(pronoun.head()))
                        .isListed();
    }

    /** Two named speakers are two people. */
    private static boolean fitsSpeaker(Discourse discourse, Entities.Profile entity, int right) {
        int self = Entities.selfOf(discourse, right);
        return self == 0 || entity.speaker == 0 || entity.speaker == self;
    }

    /** Within one turn of speech, "I" is not "you"; and the "I" of one named speaker is not the "you" they said. */
    private static boolean fitsTurn(Discourse discourse, Entities entities, int last, int right) {
        Phrase phrase = discourse.phrase(right);
        Voice voice = discourse.text().voice(phrase.head());
        int m = last;
        for (int seen = 0; m >= 0 && seen < RECENT; seen++, m = entities.previous(m)) {
            Phrase other = discourse.phrase(m);
            if (other.subtype() == Phrase.Subtype.PARTICIPANT
                    && other.agreement().person() != phrase.agreement().person()
                    && (isSelf(other) || isSelf(phrase))
                    && isSameSpeaker(discourse.text().voice(other.head()), voice)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSelf(Phrase phrase) {
        return phrase.agreement().person() == 1 && phrase.agreement().number() == Agreement.Count.SINGULAR;
    }

    private static boolean isSameSpeaker(Voice a, Voice b) {
        return a.quoted() == b.quoted()
                && (a.quoted() ? a.turn() == b.turn() : a.speaker() > 0 && a.speaker() == b.speaker());
    }
}
