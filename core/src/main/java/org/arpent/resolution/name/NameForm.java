package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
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

    /** The uses as a common noun, such as "the Westons", which are evidence but name no one. */
    final List<NameUse> commonUses = new ArrayList<>();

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

    List<NameUse> allUses() {
        return Stream.concat(uses.stream(), commonUses.stream()).toList();
    }

    /** Adds a use, and counts the pronoun after it. */
    void add(NameUse use, CandidateMentions mentions) {
        uses.add(use);
        if (use.mention() >= 0
                && mentions.parse().relation(mentions.get(use.mention()).head()) == Relation.NSUBJ) {
            pronouns[nextPronoun(use, mentions).ordinal()]++;
        }
    }

    /** The gender of the subject or possessive pronoun that comes next, unless another person comes first. */
    static Gender nextPronoun(NameUse use, CandidateMentions mentions) {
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
}
