package org.arpent.resolution.plural;

import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.Gender;
import org.arpent.language.WordList.WordClass;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.plural.GroupWords.GroupCue;
import org.jspecify.annotations.Nullable;

/**
 * A mention whose form lets it stand for several entities.
 *
 * @param count the number of members that its words give, or 0
 * @param type that of its noun
 */
record PluralAnaphor(CandidateMention phrase, AnaphorForm form, int count, EntityType type) {
    /** The kinds that the model tells apart. */
    enum AnaphorForm {
        THEY,
        WE,
        /** "Both", "the two", "the couple". */
        NUMBER,
        /** "The two companies", whose noun must suit each member. */
        NOUN
    }

    static @Nullable PluralAnaphor of(CandidateMention phrase, AnalysedText text, GroupWords words) {
        Parse parse = text.parse();
        int head = phrase.head();
        GroupCue own = words.of(parse, head);
        if (phrase.isPronoun() && own.count == 0) {
            boolean personal = phrase.subtype() != Subtype.REFLEXIVE
                    && text.lexicon()
                            .words()
                            .get(WordClass.PRONOUN, parse.form(head))
                            .isListed();
            int person = phrase.agreement().person();
            return personal && person != 2 && phrase.agreement().number() == Count.PLURAL
                    ? new PluralAnaphor(
                            phrase,
                            person == 1 ? AnaphorForm.WE : AnaphorForm.THEY,
                            countBeside(head, parse, words),
                            phrase.type())
                    : null;
        }
        return ofCounted(phrase, own, parse, words);
    }

    private static @Nullable PluralAnaphor ofCounted(
            CandidateMention phrase, GroupCue own, Parse parse, GroupWords words) {
        int head = phrase.head();
        if (phrase.subtype() == Subtype.COORDINATION || phrase.kind() == CandidateMention.Kind.NAME) {
            return null;
        }
        GroupCue counter = own.count > 0 ? own : words.of(parse, head - 1);
        if (own.count == 0 && counter.count == 0 && parse.tag(head - 1) == Tag.ADJ) {
            counter = words.of(parse, head - 2);
        }
        boolean counted = counter.count > 0 && (own.count > 0 || counter != GroupCue.COUPLE);
        if (!counted || !(counter == GroupCue.BOTH || isDefinite(phrase, parse)) || isNarrowed(phrase, parse)) {
            return null;
        }
        EntityType type = own == GroupCue.BODY ? EntityType.ORGANIZATION : phrase.type();
        return new PluralAnaphor(phrase, own.count > 0 ? AnaphorForm.NUMBER : AnaphorForm.NOUN, counter.count, type);
    }

    /** As in "they both", "we three" and "the two of them". */
    private static int countBeside(int pronoun, Parse parse, GroupWords words) {
        if (parse.relation(pronoun) == Relation.POSS || parse.tag(pronoun) == Tag.DET) {
            return 0;
        }
        GroupCue next = words.of(parse, pronoun + 1);
        if (next == GroupCue.BOTH || parse.tree().head(pronoun + 1) == pronoun) {
            return next.count;
        }
        GroupCue part = parse.tree().head(pronoun) == pronoun - 2 ? words.of(parse, pronoun - 2) : GroupCue.NONE;
        // "Two of them" are only some of them.
        return part == GroupCue.BOTH || parse.child(pronoun - 2, Relation.DET) >= 0 ? part.count : 0;
    }

    private static boolean isDefinite(CandidateMention phrase, Parse parse) {
        int first = phrase.span().start();
        return parse.feature(first, "Definite").equals("Def")
                || parse.feature(first, "PronType").equals("Dem");
    }

    /** "The two men at the gate" brings its own members, and "both of them" has those of its pronoun. */
    private static boolean isNarrowed(CandidateMention phrase, Parse parse) {
        int last = phrase.span().end() - 1;
        return last > phrase.head() && parse.tag(last) != Tag.PART && parse.tag(last) != Tag.PUNCT;
    }

    int head() {
        return phrase.head();
    }

    /** The gender that no member may contradict. A masculine pronoun may stand for a mixed group. */
    Gender sharedGender() {
        Gender gender = phrase.agreement().gender();
        return form == AnaphorForm.NOUN || (form == AnaphorForm.THEY && gender == Gender.FEMININE)
                ? gender
                : Gender.UNKNOWN;
    }
}
