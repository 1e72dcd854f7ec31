package org.arpent.feature;

import org.arpent.lexicon.Lexicon;
import org.arpent.lexicon.WordList.WordClass;
import org.arpent.mention.Discourse;
import org.arpent.mention.EntityType;
import org.arpent.mention.Phrase;
import org.arpent.mention.Relation;
import org.arpent.mention.Wording;

/** Which names cannot be one person's. */
final class Names {
    private Names() {}

    /**
     * Whether the phrase's name, if it has one, may join the entity's. Titles of two genders are two people. So are two
     * given names before one surname, and names with nothing in common, unless a sentence may equate them.
     */
    static boolean fit(Discourse discourse, Entities.Profile entity, Phrase phrase, boolean mayBeAlias) {
        if (phrase.wording().names().length == 0) {
            return true;
        }
        boolean stranger = false;
        boolean namesake = false;
        boolean relative = false;
        for (Phrase description : entity.descriptions) {
            int likeness = Likeness.ofNames(description, phrase);
            if (likeness == Likeness.TITLES_CONFLICT) {
                return false;
            }
            if (likeness == Likeness.DIFFERENT && !isInflection(description.wording(), phrase.wording())) {
                stranger |= identifies(discourse, description);
            } else {
                namesake |= likeness >= 0;
                relative |= likeness == Likeness.SAME_SURNAME_ONLY && haveTwoGivenNames(discourse, description, phrase);
            }
        }
        return mayBeAlias
                || entity.type != EntityType.PERSON
                || !(relative || (stranger && !namesake && identifies(discourse, phrase)));
    }

    /** Names are compared by form, which in many languages changes with their case. */
    private static boolean isInflection(Wording a, Wording b) {
        return a.lemma() == b.lemma() || a.stem() == b.stem();
    }

    /** Whether a person's name tells who they are, as "Mom", "the President" and "JFK" do not. */
    private static boolean identifies(Discourse discourse, Phrase name) {
        Wording wording = name.wording();
        Lexicon lexicon = discourse.text().lexicon();
        int last = wording.names()[wording.names().length - 1];
        return !lexicon.words().get(WordClass.TITLE, last).isListed()
                && !lexicon.words().get(WordClass.PERSON, last).isListed()
                && wording.acronym() == 0
                && (wording.title() != 0 || discourse.parse().child(name.head(), Relation.DET) < 0);
    }

    private static boolean haveTwoGivenNames(Discourse discourse, Phrase a, Phrase b) {
        return opensWithOwnGivenName(discourse, a.wording(), b.wording())
                && opensWithOwnGivenName(discourse, b.wording(), a.wording());
    }

    private static boolean opensWithOwnGivenName(Discourse discourse, Wording name, Wording other) {
        int first = name.names()[0];
        return discourse.text().lexicon().givenNames().first(first) >= 0 && !Wording.holds(other.names(), first);
    }
}
