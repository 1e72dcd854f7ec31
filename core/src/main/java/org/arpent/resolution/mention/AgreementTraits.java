package org.arpent.resolution.mention;

import java.util.Set;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.Gender;
import org.arpent.language.Lexicon;
import org.arpent.language.WordList;
import org.arpent.language.WordList.WordClass;

/**
 * The traits in which a pronoun matches its antecedent.
 *
 * @param person 1, 2 or 3
 */
public record AgreementTraits(int person, Count number, Gender gender, Animacy animacy) {
    /** Grammatical number. */
    public enum Count {
        UNKNOWN,
        SINGULAR,
        PLURAL;

        static Count of(String value) {
            return value.equals("Sing") ? SINGULAR : value.equals("Plur") ? PLURAL : UNKNOWN;
        }
    }

    /** Whether the referent is a person or an animal. */
    public enum Animacy {
        UNKNOWN,
        ANIMATE,
        INANIMATE;

        public static Animacy of(EntityType type) {
            return switch (type) {
                case UNKNOWN -> UNKNOWN;
                case PERSON, ANIMAL -> ANIMATE;
                default -> INANIMATE;
            };
        }
    }

    /** Whether no known trait differs. */
    public boolean admits(AgreementTraits other) {
        return !differ(number, other.number) && !differ(gender, other.gender) && !differ(animacy, other.animacy);
    }

    /** Whether two values are both known and not the same. Each enum of traits starts with its unknown value. */
    public static <T extends Enum<T>> boolean differ(T a, T b) {
        return a != b && a.ordinal() != 0 && b.ordinal() != 0;
    }

    /** From the word list where it has the pronoun, else from its morphology, which for a zero is its verb's. */
    static AgreementTraits ofPronoun(Parse parse, int word, WordList.Entry entry) {
        if (entry.isListed()) {
            Set<String> traits = entry.traits();
            return new AgreementTraits(
                    traits.contains("1") ? 1 : traits.contains("2") ? 2 : 3,
                    traits.contains("Sing") ? Count.SINGULAR : traits.contains("Plur") ? Count.PLURAL : Count.UNKNOWN,
                    entry.gender(),
                    traits.contains("Anim")
                            ? Animacy.ANIMATE
                            : traits.contains("Inan") ? Animacy.INANIMATE : Animacy.UNKNOWN);
        }
        int bearer =
                parse.isEmptyNode(word) && parse.feature(word, "Number").isEmpty() ? finiteVerb(parse, word) : word;
        // A possessive determiner agrees with the thing owned; UD files the owner's traits under [psor].
        String owner = parse.tag(word) == Tag.DET && parse.feature(word, "Poss").equals("Yes") ? "[psor]" : "";
        String person = parse.feature(bearer, "Person");
        return new AgreementTraits(
                person.equals("1") ? 1 : person.equals("2") ? 2 : 3,
                Count.of(parse.feature(bearer, "Number" + owner)),
                Gender.of(parse.feature(bearer, "Gender" + owner)),
                Animacy.UNKNOWN);
    }

    private static int finiteVerb(Parse parse, int zero) {
        int predicate = parse.tree().head(zero);
        int auxiliary = parse.child(predicate, Relation.AUX);
        int copula = parse.child(predicate, Relation.COP);
        return auxiliary >= 0 ? auxiliary : copula >= 0 ? copula : predicate;
    }

    static AgreementTraits ofNoun(AnalysedText text, int head, Wording wording, EntityType type, boolean coordination) {
        Parse parse = text.parse();
        if (coordination) {
            return new AgreementTraits(3, Count.PLURAL, Gender.UNKNOWN, Animacy.of(type));
        }
        Count number = Count.of(parse.feature(head, "Number"));
        return new AgreementTraits(3, number, genderOfNoun(text, head, wording, type), Animacy.of(type));
    }

    private static Gender genderOfNoun(AnalysedText text, int head, Wording wording, EntityType type) {
        Parse parse = text.parse();
        Lexicon lexicon = text.lexicon();
        Gender gender = lexicon.words().get(WordClass.TITLE, wording.title()).gender();
        if (gender == Gender.UNKNOWN) {
            gender = lexicon.genderOfNoun(parse.lemma(head));
        }
        boolean surnameOnly = wording.title() != 0 && wording.names().length == 1;
        if (gender == Gender.UNKNOWN
                && wording.names().length > 0
                && !surnameOnly
                && Animacy.of(type) != Animacy.INANIMATE) {
            int name = wording.names()[0];
            boolean likelySurname = wording.names().length == 1 && isRatherSurname(lexicon, name);
            gender = likelySurname ? Gender.UNKNOWN : lexicon.genderOfName(name);
        }
        if (gender == Gender.UNKNOWN) {
            gender = Gender.of(parse.feature(head, "Gender"));
        }
        return gender != Gender.UNKNOWN ? gender : Gender.of(parse.feature(parse.child(head, Relation.DET), "Gender"));
    }

    /** Whether a word is among the ten thousand commonest family names, and a rarer given name. */
    private static boolean isRatherSurname(Lexicon lexicon, int name) {
        int rankDigits = lexicon.familyNames().first(name);
        int[] given = lexicon.givenNames().get(name);
        return rankDigits > 0 && rankDigits <= 4 && given.length > 1 && given[1] <= 8 - rankDigits;
    }
}
