package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.AnaphorKinds.narrow;
import static org.arpent.resolution.feature.AnaphorKinds.ofNames;
import static org.arpent.resolution.feature.AnaphorKinds.ofNouns;
import static org.arpent.resolution.feature.AnaphorKinds.ofPronouns;
import static org.arpent.resolution.feature.PairTemplates.MATCH;
import static org.arpent.resolution.feature.PairTemplates.match;
import static org.arpent.resolution.feature.Template.count;
import static org.arpent.resolution.feature.Template.flag;
import static org.arpent.resolution.feature.Template.hashed;
import static org.arpent.resolution.feature.Template.oneOf;

import java.util.List;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.Hash;
import org.arpent.resolution.candidate.Similarity;
import org.arpent.resolution.candidate.Similarity.NameMatch;
import org.arpent.resolution.candidate.Similarity.WordMatch;
import org.arpent.resolution.feature.PairTemplates.Match;
import org.arpent.resolution.mention.CandidateMention;

/** The templates that compare a mention with the whole entity of its candidate, and with that candidate's rivals. */
public final class EntityTemplates {
    private static final int RECENT = 6;

    public static final List<Template<Pair>> ALL = List.of(
            count("size of entity", p -> Math.min(15, p.entity().size)),
            hashed("kinds of mention in entity", p -> p.entity().size > 1 ? p.entity().kinds : 0),
            count(
                    "sentences since entity",
                    p -> p.entity().last == p.leftIndex() ? -1 : sentencesSince(p, p.entity().last)),
            count("recent mentions of entity", EntityTemplates::recentMentions),
            narrow(
                    flag(
                            "entity is the subject of its verb",
                            p -> p.entities.together(p.leftIndex(), bindingSubject(p))),
                    p -> bindingSubject(p) >= 0),
            ofPronouns(flag("a new subject has come since entity", Pair::overtaken)),
            oneOf(
                    "gender of entity",
                    MATCH,
                    p -> match(p.entity().gender, p.right().agreement().gender())),
            oneOf(
                    "number of entity",
                    MATCH,
                    p -> match(p.entity().number, p.right().agreement().number())),
            oneOf("type of entity", MATCH, p -> match(p.entity().type, p.right().type())),
            ofPronouns(hashed(
                    "pronoun and type of entity",
                    p -> Hash.of(p.right().family(), p.entity().type.name().hashCode()))),
            ofPronouns(oneOf(
                    "pronouns of entity",
                    MATCH,
                    p -> p.entity().pronouns.isEmpty()
                            ? Match.UNKNOWN
                            : Match.of(p.entity().pronouns.contains(p.right().family())))),
            ofNouns(oneOf("words of entity", WordMatch.values(), EntityTemplates::closestWords)),
            ofNames(oneOf("names of entity", NameMatch.values(), EntityTemplates::closestName)),
            ofNames(flag("entity has a rival name", EntityTemplates::hasRivalName)),
            oneOf("entity in the sentence", Construction.values(), EntityTemplates::tightestConstruction),
            ofNouns(oneOf("possessors", MATCH, EntityTemplates::possessors)),
            hashed(
                    "last role of entity",
                    p -> p.entity().last == p.leftIndex()
                            ? 0
                            : p.parse.deprel(p.mentions.get(p.entity().last).head())),
            count("nearer entities", p -> Math.min(15, p.nearerEntities())),
            ofPronouns(hashed("standing among subjects", EntityTemplates::standing)),
            flag("nearer mention of entity", Pair::repeatsEntity),
            count("nearer entities that agree", p -> p.agrees() ? Math.min(10, p.nearerAgreeing()) : -1),
            count("nearer subjects that agree", p -> p.agrees() ? Math.min(4, p.nearerAgreeingSubjects()) : -1),
            count("nearer entities with this head", p -> p.hasSameHead() ? Math.min(4, p.nearerWithSameHead()) : -1),
            count(
                    "nearer entities of this type",
                    p -> p.left().type() == p.right().type() ? Math.min(7, p.nearerOfSameType()) : -1));

    private EntityTemplates() {}

    private static int sentencesSince(Pair p, int mention) {
        return Math.abs(p.parse.sentence(p.right().head())
                - p.parse.sentence(p.mentions.get(mention).head()));
    }

    /** Centering: for a pronoun, whether the candidate is a subject, how far back, and whether another has come since. */
    private static int standing(Pair p) {
        if (!p.agrees() || p.sentenceDistance() > 3) {
            return 0;
        }
        int subject = p.parse.relation(p.left().head()) == Relation.NSUBJ ? 1 : 0;
        return Hash.of(
                subject,
                p.sentenceDistance(),
                Math.min(1, p.nearerAgreeingSubjects()),
                p.left().isPronoun() ? 1 : 0);
    }

    /** The subject of the verb whose object the right mention is, unless that is reflexive; or -1. */
    private static int bindingSubject(Pair p) {
        return p.right().subtype() == CandidateMention.Subtype.REFLEXIVE
                ? -1
                : p.mentions.headedBy(
                        Construction.subjectOver(p.parse, p.right().head()));
    }

    private static int recentMentions(Pair p) {
        int count = 0;
        for (int m = p.entity().last;
                m >= 0 && count < RECENT && sentencesSince(p, m) < 4;
                m = p.entities.previous(m)) {
            count++;
        }
        return p.entity().size > 1 ? count : -1;
    }

    private static WordMatch closestWords(Pair p) {
        WordMatch best = WordMatch.NONE;
        if (p.entity().size > 1) {
            for (CandidateMention description : p.entity().descriptions) {
                best = Similarity.closer(best, Similarity.ofWords(description, p.right()));
            }
        }
        return best;
    }

    private static NameMatch closestName(Pair p) {
        NameMatch best = NameMatch.NONE;
        for (CandidateMention description : p.entity().descriptions) {
            best = Similarity.closer(best, Similarity.ofNames(description, p.right()));
        }
        return best;
    }

    private static boolean hasRivalName(Pair p) {
        for (CandidateMention description : p.entity().descriptions) {
            if (Similarity.ofNames(description, p.right()).compareTo(NameMatch.SAME_SURNAME_ONLY) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Binding holds for the whole entity: "him" in "Tom said he saw him" avoids Tom as well as "he". */
    private static Construction tightestConstruction(Pair p) {
        Construction best = Construction.NONE;
        int m = p.entity().last;
        for (int seen = 0; m >= 0 && seen < RECENT && sentencesSince(p, m) == 0; seen++, m = p.entities.previous(m)) {
            if (m != p.leftIndex()) {
                best = Similarity.closer(best, Construction.between(p.parse, p.mentions.get(m), p.right()));
            }
        }
        return best;
    }

    /** "Her hand" is not "his hand". The right possessor is read later, so its traits stand in for its entity. */
    private static Match possessors(Pair p) {
        if (!p.hasSameHead()) {
            return Match.UNKNOWN;
        }
        int left = p.mentions.headedBy(possessor(p, p.left()));
        int right = p.mentions.headedBy(possessor(p, p.right()));
        if (left < 0 || right < 0) {
            return Match.UNKNOWN;
        }
        CandidateMention a = p.mentions.get(left);
        CandidateMention b = p.mentions.get(right);
        if (!a.isPronoun() && !b.isPronoun()) {
            return Match.of(a.wording().lemma() == b.wording().lemma());
        }
        boolean participants = a.agreement().person() < 3 && b.agreement().person() < 3;
        boolean swapped =
                participants && p.leftVoice().speaker() != p.rightVoice().speaker();
        return Match.of(a.agreement().admits(b.agreement())
                && (a.agreement().person() == b.agreement().person()) != swapped);
    }

    private static int possessor(Pair p, CandidateMention phrase) {
        int owner = p.parse.child(phrase.head(), Relation.POSS);
        int determiner = p.parse.child(phrase.head(), Relation.DET);
        return owner >= 0
                ? owner
                : p.mentions.headedBy(determiner) >= 0 ? determiner : p.parse.child(phrase.head(), Relation.NMOD);
    }
}
