package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.AgreementTraits.Animacy;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/**
 * Finds the members of a plural where there is no choice: just before it, in its own paragraph, stand exactly as many
 * people (or named bodies) as it needs, and nothing else that is plural. People must also have acted together, as
 * in "Alice met Bob". Bodies need a plural that counts them, as "the two banks" does.
 */
record MemberSearch(CandidateMentions mentions, Regrouping entities) {
    private static final int MOST_SENTENCES_BACK = 2;
    private static final int MOST_MENTIONS_BACK = 20;

    /** A mention with one of these relations only says more of another. */
    private static final Set<Relation> DESCRIBING = Set.of(Relation.APPOS, Relation.FLAT, Relation.COMPOUND);

    /**
     * A mention of each member, or none.
     *
     * @param isNoRival whether an earlier plural is accounted for: it was given members, or points ahead to this one
     */
    List<Integer> members(int mention, PluralMention plural, IntPredicate isNoRival) {
        Parse parse = mentions.parse();
        int head = plural.phrase().head();
        int needed = Math.max(2, plural.count());
        List<Integer> people = new ArrayList<>();
        List<Integer> bodies = new ArrayList<>();
        int sentence = parse.sentence(head);
        for (int earlier = mention - 1; earlier >= 0; earlier--) {
            CandidateMention phrase = mentions.get(earlier);
            int word = phrase.head();
            boolean enough = people.size() >= needed || (people.isEmpty() && bodies.size() >= needed);
            if (!isWithinReach(word, head) || (enough && parse.sentence(word) < sentence)) {
                break;
            }
            sentence = parse.sentence(word);
            if (mention - earlier > MOST_MENTIONS_BACK) {
                return List.of();
            }
            if (!refers(phrase, plural) || entities.entityOf(earlier) < 0 || isNoRival.test(earlier)) {
                continue;
            }
            if (PluralMention.isPlural(phrase, parse)) {
                if (plural.type() == EntityType.UNKNOWN
                        || phrase.type() == plural.phrase().type()) {
                    return List.of();
                }
            } else if (isPerson(phrase, plural)) {
                addOnce(people, earlier);
            } else if (phrase.subtype() == Subtype.PROPER) {
                addOnce(bodies, earlier);
            }
        }
        return choose(mention, plural, people, bodies);
    }

    private boolean isWithinReach(int word, int plural) {
        Parse parse = mentions.parse();
        return parse.paragraph(word) == parse.paragraph(plural)
                && parse.speaker(word).equals(parse.speaker(plural))
                && parse.sentence(plural) - parse.sentence(word) <= MOST_SENTENCES_BACK;
    }

    private List<Integer> choose(int mention, PluralMention plural, List<Integer> people, List<Integer> bodies) {
        List<Integer> members =
                switch (plural.type()) {
                    case PERSON, ANIMAL -> people;
                    case ORGANIZATION, PLACE -> bodies;
                    case UNKNOWN -> people.isEmpty() && plural.count() > 0 ? bodies : people;
                    default -> List.of();
                };
        boolean plain = plural.admits(members.size())
                && (members.equals(bodies) || actTogether(members))
                && agree(members, plural)
                && members.stream().noneMatch(member -> standsApart(member, mention));
        return plain ? members : List.of();
    }

    /** Whether a phrase could be a member or a rival. A coordination counts as its conjuncts. */
    private boolean refers(CandidateMention phrase, PluralMention plural) {
        Parse parse = mentions.parse();
        int head = phrase.head();
        boolean predicate = parse.child(head, Relation.COP) >= 0 && parse.child(head, Relation.CASE) < 0;
        return phrase.subtype() != Subtype.COORDINATION
                && phrase.subtype() != Subtype.CLAUSE
                && phrase.subtype() != Subtype.IMPERSONAL
                && phrase.type() != EntityType.TIME
                && !DESCRIBING.contains(parse.relation(head))
                && !predicate
                && !phrase.encloses(plural.phrase())
                && mentions.text().voice(head).quoted()
                        == mentions.text().voice(plural.phrase().head()).quoted();
    }

    /** The type of a bare name is a guess, so "the two firms" may take any name that has no gender. */
    private static boolean isPerson(CandidateMention phrase, PluralMention plural) {
        boolean wantsBodies = plural.type() == EntityType.ORGANIZATION || plural.type() == EntityType.PLACE;
        return phrase.agreement().animacy() != Animacy.INANIMATE
                && Animacy.of(phrase.type()) == Animacy.ANIMATE
                && !(wantsBodies && phrase.agreement().gender() == Gender.UNKNOWN);
    }

    /** Keeps one mention of each entity: the earliest that is no possessive, such as "me" in "My aunt visited me". */
    private void addOnce(List<Integer> found, int mention) {
        IntPredicate same = other -> entities.entityOf(other) == entities.entityOf(mention);
        boolean possessive = mentions.parse().relation(mentions.get(mention).head()) == Relation.POSS;
        if (!possessive || found.stream().noneMatch(same::test)) {
            found.removeIf(same::test);
            found.add(mention);
        }
    }

    /**
     * "Elles" and "the two men" fix a gender, and "ils" is not said of women alone. "We" needs an "I" and a story, since
     * in an argument it means everyone.
     */
    private boolean agree(List<Integer> members, PluralMention plural) {
        List<AgreementTraits> traits =
                members.stream().map(member -> mentions.get(member).agreement()).toList();
        Gender gender = plural.phrase().agreement().gender();
        long otherGender = traits.stream()
                .filter(member ->
                        member.animacy() == Animacy.ANIMATE && AgreementTraits.differ(member.gender(), gender))
                .count();
        boolean mayBeMixed = gender == Gender.MASCULINE && plural.phrase().isPronoun();
        boolean couple = plural.phrase().agreement().number() == Count.SINGULAR;
        return (couple || otherGender < (mayBeMixed ? members.size() : 1))
                && traits.stream().filter(member -> member.person() == 1).count() == (plural.includesSpeaker() ? 1 : 0)
                && traits.stream().noneMatch(member -> member.person() == 2)
                && (!plural.includesSpeaker()
                        || Tense.isPast(mentions.parse(), plural.phrase().head()));
    }

    /** Whether one member is the subject of a verb and the others depend on it too, as in "Ann lives with Bob". */
    private boolean actTogether(List<Integer> members) {
        Parse parse = mentions.parse();
        List<Integer> heads = members.stream()
                .map(member -> mentions.get(member).head())
                .map(head ->
                        parse.relation(head) == Relation.CONJ ? parse.tree().head(head) : head)
                .toList();
        return heads.stream().anyMatch(head -> parse.relation(head) == Relation.NSUBJ)
                && heads.stream().map(parse.tree()::head).distinct().count() == 1;
    }

    /** In "he saw them", "they saw him" and "they say he left", he is not one of them. */
    private boolean standsApart(int member, int plural) {
        Parse parse = mentions.parse();
        int head = mentions.get(plural).head();
        int subject = mentions.headedBy(parse.child(parse.tree().head(head), Relation.NSUBJ));
        IntStream later = IntStream.range(head + 1, parse.sentenceEnd(head)).map(mentions::headedBy);
        return IntStream.concat(IntStream.of(subject), later)
                .anyMatch(other ->
                        other >= 0 && other != plural && entities.entityOf(other) == entities.entityOf(member));
    }
}
