package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.Gender;
import org.arpent.language.WordList;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/** One form of a person's name, such as "Miss Vane", with all its uses and what they tell. For one thread. */
final class NameForm {
    private static final int PRONOUN_REACH = 25;
    private static final int LEAST_PRONOUNS = 3;

    final PersonName name;
    final List<NameUse> uses = new ArrayList<>();
    /** For each other form, in how many sentences the two stand for different people, by the look of it. */
    final Map<NameForm, Integer> together = new HashMap<>();

    /** How many of its uses are the narrator's. */
    int narrated;

    private int personVotes;
    private int otherVotes;
    private int placeVotes;
    private final int[] pronouns = new int[Gender.values().length];

    NameForm(PersonName name) {
        this.name = name;
    }

    int count() {
        return uses.size();
    }

    int firstUse() {
        return uses.isEmpty() ? Integer.MAX_VALUE : uses.get(0).start();
    }

    /** Adds a use, and counts what its surroundings say of its referent. */
    void add(NameUse use, CandidateMentions mentions, NameWords words) {
        uses.add(use);
        Parse parse = mentions.parse();
        placeVotes += words.precedesPlace(parse.key(use.start() - 1)) && !isOwner(use, parse) ? 1 : 0;
        personVotes += speaksOrIsCalled(use, mentions) ? 2 : 0;
        if (use.mention() < 0) {
            return;
        }
        CandidateMention phrase = mentions.get(use.mention());
        personVotes += phrase.type() == EntityType.PERSON ? 1 : 0;
        otherVotes += phrase.type() != EntityType.PERSON && phrase.type() != EntityType.UNKNOWN ? 1 : 0;
        if (parse.relation(phrase.head()) == Relation.NSUBJ) {
            pronouns[nextPronoun(use, mentions).ordinal()]++;
        }
    }

    /** As in: "Yes," said Ada; or "Come in, Ada!" */
    private static boolean speaksOrIsCalled(NameUse use, CandidateMentions mentions) {
        Parse parse = mentions.parse();
        int end = use.words().end();
        boolean tag = parse.tag(use.start() - 2) == Tag.PUNCT
                && mentions.text()
                        .lexicon()
                        .words()
                        .get(WordList.WordClass.SPEECH, parse.lemma(use.start() - 1))
                        .isListed();
        boolean afterClause = parse.key(use.start() - 1).equals(",") && !parse.isCapitalised(use.start() - 2);
        return tag
                || (afterClause
                        && parse.key(end).matches("[,.!?]")
                        && mentions.text().voice(use.start()).quoted());
    }

    private static boolean isOwner(NameUse use, Parse parse) {
        return parse.tag(use.words().end()) == Tag.PART;
    }

    /** The gender of the subject or possessive pronoun that comes next, unless another person comes first. */
    private static Gender nextPronoun(NameUse use, CandidateMentions mentions) {
        int end = use.words().end();
        for (int next = use.mention() + 1; next < mentions.size(); next++) {
            CandidateMention phrase = mentions.get(next);
            if (phrase.head() > end + PRONOUN_REACH) {
                break;
            }
            Relation relation = mentions.parse().relation(phrase.head());
            if (phrase.head() >= end && !phrase.isPronoun() && phrase.type() == EntityType.PERSON) {
                break;
            }
            if (phrase.isPronoun()
                    && phrase.agreement().gender() != Gender.UNKNOWN
                    && phrase.agreement().gender() != Gender.NEUTER) {
                return relation == Relation.NSUBJ || relation == Relation.POSS
                        ? phrase.agreement().gender()
                        : Gender.UNKNOWN;
            }
        }
        return Gender.UNKNOWN;
    }

    /** How many more of the pronouns after it are feminine than masculine. */
    int feminineLead() {
        return pronouns[Gender.FEMININE.ordinal()] - pronouns[Gender.MASCULINE.ordinal()];
    }

    int genderedPronouns() {
        return pronouns[Gender.FEMININE.ordinal()] + pronouns[Gender.MASCULINE.ordinal()];
    }

    /** The gender of three in four pronouns, if they are enough to tell. */
    static Gender byPronouns(int feminineLead, int all) {
        boolean clear = Math.abs(feminineLead) >= LEAST_PRONOUNS && 2 * Math.abs(feminineLead) >= all;
        return !clear ? Gender.UNKNOWN : feminineLead > 0 ? Gender.FEMININE : Gender.MASCULINE;
    }

    /** Whether it mostly follows "in" or "at". */
    boolean looksLikePlace() {
        return placeVotes >= 2 && 4 * placeVotes > count();
    }

    /**
     * Whether its referent is a person.
     *
     * @param kin whether it begins with a given name, or the text has its words in names that are surely people's
     */
    boolean isPerson(boolean kin) {
        if (name.title().gender() != Gender.UNKNOWN && 2 * personVotes >= otherVotes) {
            return true;
        }
        if (looksLikePlace()) {
            return false;
        }
        boolean gendered =
                byPronouns(feminineLead(), genderedPronouns()) != Gender.UNKNOWN && 10 * genderedPronouns() > count();
        return (kin || gendered) ? 2 * personVotes >= otherVotes : personVotes > otherVotes;
    }
}
