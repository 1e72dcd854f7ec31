package org.arpent.resolution.candidate;

import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList;
import org.arpent.language.WordList.WordClass;
import org.arpent.resolution.candidate.Similarity.NameMatch;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.mention.Wording;

/** Which names cannot be one person's. */
final class NameConstraints {
    private static final int SHORTEST = 3;
    private static final int STEM = 5;
    private static final int LONGEST = 6;

    private NameConstraints() {}

    /**
     * Whether the phrase's name, if it has one, may join the entity's. Titles of two genders are two people. So are two
     * given names before one surname, and names with nothing in common, unless a sentence may equate them.
     */
    static boolean fit(
            CandidateMentions mentions, EntitiesSoFar.Profile entity, CandidateMention phrase, boolean mayBeAlias) {
        if (phrase.wording().names().length == 0) {
            return true;
        }
        boolean free = mayBeAlias || entity.type != EntityType.PERSON;
        boolean known = false;
        boolean relative = false;
        boolean stranger = false;
        boolean namesake = false;
        for (CandidateMention description : entity.descriptions) {
            NameMatch similarity = Similarity.ofNames(description, phrase);
            if (similarity == NameMatch.TITLES_CONFLICT) {
                return false;
            }
            if (free || similarity == NameMatch.NONE) {
                continue;
            }
            known |= similarity == NameMatch.SAME;
            relative |= similarity == NameMatch.SAME_SURNAME_ONLY && haveTwoGivenNames(mentions, description, phrase);
            if (similarity == NameMatch.DIFFERENT && !shareVariant(mentions, description, phrase)) {
                stranger |= identifies(mentions, description);
            } else {
                namesake = true;
            }
        }
        return relative ? known : namesake || !stranger || !identifies(mentions, phrase);
    }

    /**
     * Whether the two names have a word in some form: inflected, clipped as in "Barb", or parted from its head by the
     * parser, as in "anthropologist Ken Barger".
     */
    private static boolean shareVariant(CandidateMentions mentions, CandidateMention a, CandidateMention b) {
        Parse parse = mentions.parse();
        int endOfA = endOfName(parse, a);
        int endOfB = endOfName(parse, b);
        for (int i = a.head(); i < endOfA; i++) {
            for (int j = b.head(); j < endOfB; j++) {
                int letters = Math.min(
                        STEM, Math.min(parse.key(i).length(), parse.key(j).length()));
                boolean alike = parse.lemma(i) == parse.lemma(j)
                        || (letters >= SHORTEST && parse.key(i).regionMatches(0, parse.key(j), 0, letters));
                if (alike && isProper(mentions, parse.form(i)) && isProper(mentions, parse.form(j))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int endOfName(Parse parse, CandidateMention phrase) {
        int end = phrase.head() + 1;
        while (end < Math.min(phrase.span().end(), phrase.head() + LONGEST) && parse.tag(end) == Tag.PROPN) {
            end++;
        }
        return end;
    }

    /** Whether the word names someone, as a title or "Mom" does not. */
    private static boolean isProper(CandidateMentions mentions, int form) {
        WordList words = mentions.text().lexicon().words();
        return !words.get(WordClass.TITLE, form).isListed()
                && !words.get(WordClass.PERSON, form).isListed();
    }

    /** Whether a person's name tells who they are, as "Mom", "the President" and "JFK" do not. */
    private static boolean identifies(CandidateMentions mentions, CandidateMention name) {
        Wording wording = name.wording();
        return isProper(mentions, wording.names()[wording.names().length - 1])
                && wording.acronym() == 0
                && (wording.title() != 0 || mentions.parse().child(name.head(), Relation.DET) < 0);
    }

    private static boolean haveTwoGivenNames(CandidateMentions mentions, CandidateMention a, CandidateMention b) {
        return opensWithOwnGivenName(mentions, a.wording(), b.wording())
                && opensWithOwnGivenName(mentions, b.wording(), a.wording());
    }

    private static boolean opensWithOwnGivenName(CandidateMentions mentions, Wording name, Wording other) {
        int first = name.names()[0];
        return mentions.text().lexicon().givenNames().first(first) >= 0 && !Wording.holds(other.names(), first);
    }
}
