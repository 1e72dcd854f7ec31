package org.arpent.resolution.mention;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.language.WordList;
import org.arpent.language.WordList.WordClass;

/**
 * A candidate mention, with what can be told of it alone.
 *
 * @param family for a pronoun, a hash that its forms share (he, him, his); else 0
 */
public record CandidateMention(
        Detection detection, Subtype subtype, EntityType type, AgreementTraits agreement, Wording wording, int family) {

    /** The grammatical type of Lassalle and Denis. */
    public enum Kind {
        NAME,
        NOMINAL,
        PRONOUN
    }

    /** Their grammatical subtype. */
    public enum Subtype {
        PROPER(Kind.NAME),
        DEFINITE(Kind.NOMINAL),
        INDEFINITE(Kind.NOMINAL),
        DEMONSTRATIVE(Kind.NOMINAL),
        BARE(Kind.NOMINAL),
        COORDINATION(Kind.NOMINAL),
        CLAUSE(Kind.NOMINAL),
        /** First or second person. */
        PARTICIPANT(Kind.PRONOUN),
        PERSONAL(Kind.PRONOUN),
        POSSESSIVE(Kind.PRONOUN),
        REFLEXIVE(Kind.PRONOUN),
        /** Demonstrative, relative or indefinite. */
        IMPERSONAL(Kind.PRONOUN);

        private final Kind kind;

        Subtype(Kind kind) {
            this.kind = kind;
        }
    }

    public static CandidateMention of(AnalysedText text, Detection detection) {
        Parse parse = text.parse();
        int head = detection.head();
        boolean coordination = parse.isCoordination(detection.span(), head) && parse.tag(head) != Tag.VERB;
        Wording wording = Wording.of(text, detection.span(), head);
        EntityType type = typeOf(text, detection, wording);
        if (coordination || !(isPronoun(parse, head) || text.mayBePronoun(head))) {
            Subtype subtype = coordination ? Subtype.COORDINATION : subtypeOfNoun(parse, head, wording);
            return new CandidateMention(
                    detection,
                    subtype,
                    type,
                    AgreementTraits.ofNoun(text, head, wording, type, coordination),
                    wording,
                    0);
        }
        WordList.Entry entry = text.lexicon().words().get(WordClass.PRONOUN, parse.form(head));
        AgreementTraits agreement = AgreementTraits.ofPronoun(parse, head, entry);
        if (type == EntityType.UNKNOWN && agreement.animacy() == AgreementTraits.Animacy.ANIMATE) {
            type = EntityType.PERSON;
        }
        Subtype subtype = subtypeOfPronoun(parse, head, agreement, entry.isListed());
        int family = entry.isListed()
                ? entry.family()
                : subtype == Subtype.IMPERSONAL
                        ? parse.lemma(head)
                        : 1
                                + agreement.person()
                                + 4 * agreement.number().ordinal()
                                + 16 * agreement.gender().ordinal();
        return new CandidateMention(detection, subtype, type, agreement, wording, family);
    }

    private static boolean isPronoun(Parse parse, int word) {
        return switch (parse.tag(word)) {
            case PRON, DET -> true;
            case ADV -> !parse.feature(word, "PronType").isEmpty();
            case NONE -> parse.isEmptyNode(word);
            default -> false;
        };
    }

    /** The type that the input gives, else the predicted one, else what the lexicon suggests. */
    private static EntityType typeOf(AnalysedText text, Detection detection, Wording wording) {
        EntityType type = EntityType.ofLabel(text.parse().nameLabel(detection.head()));
        if (type == EntityType.UNKNOWN) {
            type = EntityType.ofLabel(detection.label());
        }
        if (type != EntityType.UNKNOWN) {
            return type;
        }
        EntityType sense = EntityType.ofSupersense(text.supersense(detection.head()));
        int[] names = wording.names();
        boolean listed = names.length > 0
                && (text.lexicon().listsGivenName(names[0])
                        || text.lexicon().familyNames().first(names[names.length - 1]) >= 0);
        boolean person = wording.title() != 0
                || text.lexicon().genderOfNoun(wording.lemma()) != Gender.UNKNOWN
                || (listed
                        && sense != EntityType.PLACE
                        && sense != EntityType.ORGANIZATION
                        && sense != EntityType.TIME);
        return person ? EntityType.PERSON : sense;
    }

    private static Subtype subtypeOfNoun(Parse parse, int head, Wording wording) {
        Tag tag = parse.tag(head);
        if (tag == Tag.PROPN || wording.title() != 0) {
            return Subtype.PROPER;
        }
        if (tag == Tag.VERB || tag == Tag.AUX) {
            return Subtype.CLAUSE;
        }
        int determiner = parse.child(head, Relation.DET);
        if (parse.feature(determiner, "PronType").equals("Dem")) {
            return Subtype.DEMONSTRATIVE;
        }
        if (parse.feature(determiner, "Definite").equals("Def")
                || parse.feature(determiner, "Poss").equals("Yes")
                || parse.child(head, Relation.POSS) >= 0) {
            return Subtype.DEFINITE;
        }
        return determiner >= 0 ? Subtype.INDEFINITE : Subtype.BARE;
    }

    private static Subtype subtypeOfPronoun(Parse parse, int head, AgreementTraits agreement, boolean listed) {
        if (agreement.person() < 3) {
            return Subtype.PARTICIPANT;
        }
        if (parse.feature(head, "Reflex").equals("Yes")) {
            return Subtype.REFLEXIVE;
        }
        if (parse.feature(head, "Poss").equals("Yes") || parse.relation(head) == Relation.POSS) {
            return Subtype.POSSESSIVE;
        }
        boolean personal = listed
                || parse.isEmptyNode(head)
                || parse.feature(head, "PronType").equals("Prs");
        return personal ? Subtype.PERSONAL : Subtype.IMPERSONAL;
    }

    public Span span() {
        return detection.span();
    }

    public int head() {
        return detection.head();
    }

    public Kind kind() {
        return subtype.kind;
    }

    public boolean isPronoun() {
        return subtype.kind == Kind.PRONOUN;
    }

    /** Whether it is "I", "me" or "my". */
    public boolean isSpeaker() {
        return agreement.person() == 1 && agreement.number() == AgreementTraits.Count.SINGULAR;
    }

    /** Whether the other lies within this one's bounds. */
    public boolean encloses(CandidateMention other) {
        return span().start() <= other.span().start() && other.span().end() <= span().end();
    }
}
