package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.Template.choice;
import static org.arpent.resolution.feature.Template.count;
import static org.arpent.resolution.feature.Template.flag;
import static org.arpent.resolution.feature.Template.hashed;
import static org.arpent.resolution.feature.Template.oneOf;

import java.util.List;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.Gender;
import org.arpent.learn.Hash;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.EntityType;

/** The templates that look at one mention. */
public final class MentionTemplates {
    private static final List<String> ODDS = List.of(
            "under 5%", "5-12%", "12-27%", "27-50%", "50-73%", "73-88%", "88-95%", "95-98%", "over 98%", "certain");
    private static final double[] ODDS_STEPS = {0.05, 0.12, 0.27, 0.5, 0.73, 0.88, 0.95, 0.98, 1};

    /** What the mention is. */
    public static final List<Template<MentionInContext>> GRAMMAR = List.of(
            choice("type", CandidateMention.Kind.values(), m -> m.phrase().kind()),
            choice("subtype", CandidateMention.Subtype.values(), m -> m.phrase().subtype()),
            choice("entity type", EntityType.values(), m -> m.phrase().type()),
            choice("gender", Gender.values(), m -> m.phrase().agreement().gender()),
            choice(
                    "number",
                    AgreementTraits.Count.values(),
                    m -> m.phrase().agreement().number()),
            choice(
                    "animacy",
                    AgreementTraits.Animacy.values(),
                    m -> m.phrase().agreement().animacy()),
            count("person", m -> m.phrase().agreement().person()),
            choice("part of speech", Tag.values(), m -> m.parse().tag(m.head())),
            hashed("pronoun", m -> m.phrase().family()),
            hashed("determiner", m -> m.parse().lemma(m.child(Relation.DET))),
            count("length", m -> m.end() - m.start()),
            flag(
                    "family name",
                    m -> m.phrase().kind() == CandidateMention.Kind.NAME
                            && m.text()
                                            .lexicon()
                                            .familyNames()
                                            .first(m.phrase().wording().lemma())
                                    >= 0),
            flag(
                    "given name",
                    m -> m.phrase().wording().names().length > 0
                            && m.text()
                                            .lexicon()
                                            .givenNames()
                                            .first(m.phrase().wording().names()[0])
                                    >= 0),
            count("words in name", m -> m.phrase().wording().names().length),
            flag("titled", m -> m.phrase().wording().title() != 0),
            hashed("supersense", m -> m.text().supersense(m.head()) + 1),
            oneOf("likelihood", ODDS, m -> odds(m.phrase().detection().likelihood())),
            oneOf("likelihood of bounds", ODDS, m -> odds(m.phrase().detection().fit())));

    /** Where it stands in its sentence. */
    public static final List<Template<MentionInContext>> SYNTAX = List.of(
            hashed("relation", m -> m.parse().deprel(m.head())),
            choice("relation of governor", Relation.values(), m -> m.parse().relation(m.governor())),
            choice("part of speech of governor", Tag.values(), m -> m.parse().tag(m.governor())),
            hashed("preposition", m -> m.parse().lemma(m.child(Relation.CASE))),
            count("depth in tree", m -> m.parse().tree().depth(m.head())),
            flag("inside a mention", m -> m.mentions().enclosing(m.index()) >= 0),
            flag("has a possessor", m -> m.child(Relation.POSS) >= 0),
            flag("has an adjective", m -> m.child(Relation.AMOD) >= 0),
            flag("has a compound", m -> m.child(Relation.COMPOUND) >= 0),
            flag("has a complement", m -> m.child(Relation.NMOD) >= 0),
            flag("has a clause", m -> m.child(Relation.ACL) >= 0),
            flag("has a numeral", m -> m.child(Relation.NUMMOD) >= 0),
            flag("has an apposition", m -> m.child(Relation.APPOS) >= 0),
            flag("is a predicate", m -> m.child(Relation.COP) >= 0),
            hashed("rest of clause", MentionTemplates::clause),
            count("words into sentence", m -> m.start() - m.parse().sentenceStart(m.head())),
            flag("quoted", m -> m.voice().quoted()));

    /** Its words and their surroundings, which the 2013 paper does not use. */
    public static final List<Template<MentionInContext>> CONTEXT = List.of(
            hashed(
                    "head word",
                    m -> m.phrase().isPronoun()
                            ? m.parse().form(m.head())
                            : m.parse().lemma(m.head())),
            hashed("first word", m -> m.start() == m.head() ? 0 : m.parse().form(m.start())),
            hashed("word before", m -> m.parse().form(m.start() - 1)),
            hashed("word after", m -> m.parse().form(m.end())),
            choice("part of speech before", Tag.values(), m -> m.parse().tag(m.start() - 1)),
            choice("part of speech after", Tag.values(), m -> m.parse().tag(m.end())),
            hashed("governor", m -> m.parse().lemma(m.governor())),
            hashed("supersense of governor", m -> m.text().supersense(m.governor()) + 1),
            hashed("word class", m -> m.text().wordClass(m.head(), 300) + 1),
            hashed("shape", m -> m.parse().shape(m.head())),
            count(
                    "uses of head before",
                    m -> m.phrase().isPronoun() ? -1 : m.text().usesBefore(m.head())),
            count(
                    "uses of head after",
                    m -> m.phrase().isPronoun() ? -1 : m.text().usesAfter(m.head())),
            count("sentences into text", m -> Math.min(10, m.parse().sentence(m.head()))),
            count(
                    "length of sentence",
                    m -> m.parse().sentenceEnd(m.head()) - m.parse().sentenceStart(m.head())),
            hashed("end of sentence", MentionTemplates::finalMark),
            hashed("role of enclosing mention", MentionTemplates::enclosingRole),
            flag("has a speaker", m -> m.voice().speaker() > 0),
            flag("given", m -> m.mentions().isGiven()),
            oneOf(
                    "likelihood of entity type",
                    ODDS,
                    m -> odds(m.phrase().detection().certainty())));

    private MentionTemplates() {}

    private static int odds(float probability) {
        int step = 0;
        while (step < ODDS_STEPS.length && ODDS_STEPS[step] <= probability) {
            step++;
        }
        return step;
    }

    /** Which clausal dependents and auxiliaries the governor has: the sign of an empty "it". */
    private static int clause(MentionInContext m) {
        Parse parse = m.parse();
        int parts = 0;
        for (int sister : parse.tree().children(m.governor())) {
            parts |= switch (parse.relation(sister)) {
                case CCOMP -> 1;
                case CSUBJ -> 2;
                case XCOMP -> 4;
                case COP -> 8;
                case OBJ -> 16;
                default -> 0;
            };
        }
        return parts == 0 ? 0 : Hash.of(parts, m.parse().relation(m.head()) == Relation.NSUBJ ? 1 : 0);
    }

    private static int enclosingRole(MentionInContext m) {
        int outer = m.mentions().enclosing(m.index());
        if (outer < 0) {
            return 0;
        }
        CandidateMention phrase = m.mentions().get(outer);
        return Hash.of(m.parse().deprel(phrase.head()), phrase.kind().name().hashCode());
    }

    private static int finalMark(MentionInContext m) {
        int last = m.parse().sentenceEnd(m.head()) - 1;
        return m.parse().tag(last) == Tag.PUNCT ? m.parse().form(last) : 1;
    }
}
