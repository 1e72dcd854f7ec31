package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.Template.count;
import static org.arpent.resolution.feature.Template.hashed;
import static org.arpent.resolution.feature.Template.oneOf;

import java.util.List;
import org.arpent.analysis.Likeness;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.Hash;
import org.arpent.resolution.feature.PairTemplates.Match;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Wording;

/** The templates of a model that has word clusters, and data enough to learn what they mean. */
final class LikenessTemplates {
    private static final int UNRELATED = 26;
    private static final int STEP = 3;
    private static final int HIGHEST = 5;
    private static final int NAMED = 1 << CandidateMention.Kind.NAME.ordinal();

    static final List<Template<MentionInContext>> OF_MENTION = List.of(
            hashed("broad cluster", m -> m.text().likeness().broad(lastOfHead(m.phrase())) + 1),
            hashed("fine cluster", m -> m.text().likeness().fine(lastOfHead(m.phrase())) + 1),
            hashed("cluster of governor", m -> m.text().likeness().broad(m.governor()) + 1),
            hashed("modifier", m -> m.parse().lemma(m.child(Relation.AMOD))),
            hashed("type and its likelihood", LikenessTemplates::typeOfName),
            hashed("subject to come", LikenessTemplates::subjectToCome));

    static final List<Template<Pair>> OF_PAIR = List.of(
            count("likeness in meaning", LikenessTemplates::likeness),
            hashed("head word and sort of entity", LikenessTemplates::headAndEntity),
            hashed("types of name and description", LikenessTemplates::nameAndDescription),
            oneOf("entity is the subject to come", PairTemplates.MATCH, LikenessTemplates::isSubjectToCome),
            hashed("prominence of entity", LikenessTemplates::prominence));

    private LikenessTemplates() {}

    private static int lastOfHead(CandidateMention phrase) {
        return phrase.wording().coreEnd() - 1;
    }

    private static int typeOfName(MentionInContext m) {
        CandidateMention phrase = m.phrase();
        return phrase.kind() == CandidateMention.Kind.NAME
                ? Hash.of(
                        phrase.type().name().hashCode(),
                        (int) (4 * phrase.detection().certainty()),
                        m.text().likeness().fine(m.head()) == Likeness.UNKNOWN ? 1 : 0)
                : 0;
    }

    /** How near a new head comes to any that the entity has had, from 0 for hardly at all; -1 if it does not. */
    private static int likeness(Pair p) {
        if (p.right().isPronoun() || p.hasSameHead()) {
            return -1;
        }
        Likeness likeness = p.mentions.text().likeness();
        List<CandidateMention> descriptions = p.entity().descriptions;
        int nearest = UNRELATED;
        for (int i = 0; i < descriptions.size(); i++) {
            int distance =
                    likeness.distance(descriptions.get(i).head(), p.right().head());
            nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
        }
        return Math.floorDiv(UNRELATED - 1 - nearest, STEP);
    }

    /** Whether the right mention may describe a name that it shares no head with, as "the company" does Toyota. */
    private static boolean mayDescribe(Pair p) {
        CandidateMention.Subtype subtype = p.right().subtype();
        return (subtype == CandidateMention.Subtype.DEFINITE || subtype == CandidateMention.Subtype.DEMONSTRATIVE)
                && (p.entity().kinds & NAMED) != 0
                && !p.hasSameHead();
    }

    private static int headAndEntity(Pair p) {
        return mayDescribe(p)
                ? Hash.of(p.right().wording().lemma(), p.entity().type.name().hashCode())
                : 0;
    }

    /**  The entity's type is often a guess, so its standing counts too. */
    private static int nameAndDescription(Pair p) {
        if (!mayDescribe(p) || p.sentenceDistance() > 2) {
            return 0;
        }
        Relation relation = p.parse.relation(p.left().head());
        return Hash.of(
                p.right().type().name().hashCode(),
                p.entity().type.name().hashCode(),
                relation == Relation.NSUBJ || p.left().isPronoun() ? 1 : 0,
                p.right().wording().modifiers().length == 0 ? 1 : 0);
    }

    /** For a pronoun that comes before the subject of a clause above it, as in "Before his death, Jacob…"; or -1. */
    static int subjectAfter(CandidateMentions mentions, CandidateMention pronoun) {
        if (!pronoun.isPronoun() || pronoun.agreement().person() < 3) {
            return -1;
        }
        Parse parse = mentions.parse();
        int above = parse.tree().head(pronoun.head());
        for (int steps = 0;
                above >= 0 && steps < HIGHEST;
                steps++, above = parse.tree().head(above)) {
            int word = parse.child(above, Relation.NSUBJ);
            int subject = mentions.headedBy(word);
            if (word > pronoun.head() && subject >= 0 && !mentions.get(subject).encloses(pronoun)) {
                return subject;
            }
        }
        return -1;
    }

    private static int subjectToCome(MentionInContext m) {
        int subject = subjectAfter(m.mentions(), m.phrase());
        if (subject < 0) {
            return 0;
        }
        CandidateMention phrase = m.mentions().get(subject);
        return Hash.of(
                phrase.kind().name().hashCode(),
                phrase.agreement().admits(m.phrase().agreement()) ? 1 : 0,
                Math.min(1, m.text().usesBefore(lastOfHead(phrase))));
    }

    /** That subject is not resolved yet, but its name can already be compared with the entity's. */
    private static Match isSubjectToCome(Pair p) {
        int subject = p.subjectToCome();
        if (subject < 0 || p.mentions.get(subject).isPronoun()) {
            return Match.UNKNOWN;
        }
        Wording coming = p.mentions.get(subject).wording();
        for (CandidateMention description : p.entity().descriptions) {
            Wording known = description.wording();
            if (known.lemma() == coming.lemma()
                    || Wording.missing(coming.names(), known.names()) < coming.names().length) {
                return Match.SAME;
            }
        }
        return Match.DIFFERENT;
    }

    /** For a third-person pronoun that agrees: how its candidate's entity came in, and how much has been said of it. */
    private static int prominence(Pair p) {
        if (!p.right().isPronoun() || p.right().agreement().person() < 3 || !p.agrees()) {
            return 0;
        }
        CandidateMention first = p.mentions.get(p.entity().first);
        return Hash.of(
                first.kind() == CandidateMention.Kind.NAME
                        ? 1 + Math.min(2, first.wording().names().length)
                        : first.isPronoun() ? 1 : 0,
                p.parse.relation(first.head()) == Relation.NSUBJ ? 1 : 0,
                p.parse.sentence(first.head()) == 0 ? 1 : 0,
                Math.min(3, p.entity().size));
    }
}
