package org.arpent.feature;

import org.arpent.lexicon.WordList;
import org.arpent.lexicon.WordList.WordClass;
import org.arpent.mention.Discourse;
import org.arpent.mention.EntityType;
import org.arpent.mention.Parse;
import org.arpent.mention.Phrase;
import org.arpent.mention.Relation;
import org.arpent.mention.Tag;
import org.arpent.mention.Wording;

/** Which names cannot be one person's. */
final class Names {
    private static final int SHORTEST = 3;
    private static final int STEM = 5;
    private static final int LONGEST = 6;

    private Names() {}

    /**
     * Whether the phrase's name, if it has one, may join the entity's. Titles of two genders are two people. So are two
     * given names before one surname, and names with nothing in common, unless a sentence may equate them.
     */
    static boolean fit(Discourse discourse, Entities.Profile entity, Phrase phrase, boolean mayBeAlias) {
        if (phrase.wording().names().length == 0) {
            return true;
        }
        boolean free = mayBeAlias || entity.type != EntityType.PERSON;
        boolean known = false;
        boolean relative = false;
        boolean stranger = false;
        boolean namesake = false;
        for (Phrase description : entity.descriptions) {
            int likeness = Likeness.ofNames(description, phrase);
            if (likeness == Likeness.TITLES_CONFLICT) {
                return false;
            }
            if (free || likeness < 0) {
                continue;
            }
            known |= likeness == Likeness.SAME_NAME;
            relative |= likeness == Likeness.SAME_SURNAME_ONLY && haveTwoGivenNames(discourse, description, phrase);
            if (likeness == Likeness.DIFFERENT && !shareVariant(discourse, description, phrase)) {
                stranger |= identifies(discourse, description);
            } else {
                namesake = true;
            }
        }
        return relative ? known : namesake || !stranger || !identifies(discourse, phrase);
    }

    /**
     * Whether the two names have a word in some form: inflected, clipped as in "Barb", or parted from its head by the
     * parser, as in "anthropologist Ken Barger".
     */
    private static boolean shareVariant(Discourse discourse, Phrase a, Phrase b) {
        Parse parse = discourse.parse();
        int endOfA = endOfName(parse, a);
        int endOfB = endOfName(parse, b);
        for (int i = a.head(); i < endOfA; i++) {
            for (int j = b.head(); j < endOfB; j++) {
                int letters = Math.min(
                        STEM, Math.min(parse.key(i).length(), parse.key(j).length()));
                boolean alike = parse.lemma(i) == parse.lemma(j)
                        || (letters >= SHORTEST && parse.key(i).regionMatches(0, parse.key(j), 0, letters));
                if (alike && isProper(discourse, parse.form(i)) && isProper(discourse, parse.form(j))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int endOfName(Parse parse, Phrase phrase) {
        int end = phrase.head() + 1;
        while (end < Math.min(phrase.span().end(), phrase.head() + LONGEST) && parse.tag(end) == Tag.PROPN) {
            end++;
        }
        return end;
    }

    /** Whether the word names someone, as a title or "Mom" does not. */
    private static boolean isProper(Discourse discourse, int form) {
        WordList words = discourse.text().lexicon().words();
        return !words.get(WordClass.TITLE, form).isListed()
                && !words.get(WordClass.PERSON, form).isListed();
    }

    /** Whether a person's name tells who they are, as "Mom", "the President" and "JFK" do not. */
    private static boolean identifies(Discourse discourse, Phrase name) {
        Wording wording = name.wording();
        return isProper(discourse, wording.names()[wording.names().length - 1])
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
