package org.arpent.resolution.candidate;

import org.arpent.analysis.AnalysedText;
import org.arpent.language.Taxonomy;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.Wording;

/** How alike two names or noun phrases are. Each enum lists the closest match first, after {@code NONE}. */
public final class Similarity {
    /** How two proper names compare. */
    public enum NameMatch {
        NONE,
        TITLES_CONFLICT,
        SAME,
        RIGHT_IS_PART_OF_LEFT,
        LEFT_IS_PART_OF_RIGHT,
        SAME_SURNAME_ONLY,
        SAME_FIRST_NAME_ONLY,
        A_WORD_IN_COMMON,
        DIFFERENT
    }

    /** How the words of two names or noun phrases compare. */
    public enum WordMatch {
        NONE,
        SAME_STRING,
        SAME_UP_TO_THE_HEAD,
        SAME_HEAD_AND_NO_NEW_WORD,
        SAME_HEAD_AND_MORE_WORDS,
        SAME_HEAD_AND_OTHER_WORDS,
        ACRONYM,
        SAME_STEM,
        RIGHT_HEAD_IS_IN_LEFT,
        LEFT_HEAD_IS_IN_RIGHT,
        A_WORD_IN_COMMON
    }

    /** How two different heads are related in WordNet. */
    public enum SenseMatch {
        NONE,
        SYNONYMS,
        RIGHT_IS_A_HYPERNYM,
        LEFT_IS_A_HYPERNYM,
        RARER_SYNONYMS,
        RARER_HYPERNYM,
        SISTERS
    }

    private Similarity() {}

    /** The one that comes first in its enum, unless that is the first value, which stands for nothing. */
    public static <E extends Enum<E>> E closer(E a, E b) {
        return a.ordinal() == 0 || (b.ordinal() > 0 && b.ordinal() < a.ordinal()) ? b : a;
    }

    public static NameMatch ofNames(CandidateMention leftPhrase, CandidateMention rightPhrase) {
        Wording left = leftPhrase.wording();
        Wording right = rightPhrase.wording();
        if (left.names().length == 0 || right.names().length == 0) {
            return NameMatch.NONE;
        }
        int leftOnly = Wording.missing(left.names(), right.names());
        int rightOnly = Wording.missing(right.names(), left.names());
        if (rightOnly == right.names().length) {
            return NameMatch.DIFFERENT;
        }
        if ((left.title() != 0 || right.title() != 0)
                && AgreementTraits.differ(
                        leftPhrase.agreement().gender(), rightPhrase.agreement().gender())) {
            return NameMatch.TITLES_CONFLICT;
        }
        if (rightOnly == 0 || leftOnly == 0) {
            return rightOnly == leftOnly
                    ? NameMatch.SAME
                    : rightOnly == 0 ? NameMatch.RIGHT_IS_PART_OF_LEFT : NameMatch.LEFT_IS_PART_OF_RIGHT;
        }
        return left.lemma() == right.lemma()
                ? NameMatch.SAME_SURNAME_ONLY
                : left.names()[0] == right.names()[0] ? NameMatch.SAME_FIRST_NAME_ONLY : NameMatch.A_WORD_IN_COMMON;
    }

    public static WordMatch ofWords(CandidateMention leftPhrase, CandidateMention rightPhrase) {
        if (leftPhrase.isPronoun() || rightPhrase.isPronoun()) {
            return WordMatch.NONE;
        }
        Wording left = leftPhrase.wording();
        Wording right = rightPhrase.wording();
        if (left.string() == right.string() || left.core() == right.core()) {
            return left.string() == right.string() ? WordMatch.SAME_STRING : WordMatch.SAME_UP_TO_THE_HEAD;
        }
        int added = Wording.missing(right.content(), left.content());
        if (left.lemma() == right.lemma()) {
            return added == 0
                    ? WordMatch.SAME_HEAD_AND_NO_NEW_WORD
                    : Wording.missing(left.modifiers(), right.content()) == 0
                            ? WordMatch.SAME_HEAD_AND_MORE_WORDS
                            : WordMatch.SAME_HEAD_AND_OTHER_WORDS;
        }
        if (abbreviates(left, right) || abbreviates(right, left)) {
            return WordMatch.ACRONYM;
        }
        if (left.stem() == right.stem()) {
            return WordMatch.SAME_STEM;
        }
        if (added == right.content().length) {
            return WordMatch.NONE;
        }
        return Wording.holds(left.content(), right.lemma())
                ? WordMatch.RIGHT_HEAD_IS_IN_LEFT
                : Wording.holds(right.content(), left.lemma())
                        ? WordMatch.LEFT_HEAD_IS_IN_RIGHT
                        : WordMatch.A_WORD_IN_COMMON;
    }

    private static boolean abbreviates(Wording brief, Wording full) {
        return brief.acronym() != 0 && brief.acronym() == full.initials();
    }

    public static SenseMatch ofSenses(AnalysedText text, CandidateMention left, CandidateMention right) {
        int[] lefts = text.senses(left.head());
        int[] rights = text.senses(right.head());
        if (lefts.length == 0
                || rights.length == 0
                || left.wording().lemma() == right.wording().lemma()) {
            return SenseMatch.NONE;
        }
        Taxonomy taxonomy = text.lexicon().taxonomy();
        SenseMatch best =
                taxonomy.parent(lefts[0]) == taxonomy.parent(rights[0]) ? SenseMatch.SISTERS : SenseMatch.NONE;
        for (int i = 0; i < lefts.length; i++) {
            for (int j = 0; j < rights.length; j++) {
                if (lefts[i] == rights[j]) {
                    best = closer(best, i + j == 0 ? SenseMatch.SYNONYMS : SenseMatch.RARER_SYNONYMS);
                } else if (taxonomy.isBelow(lefts[i], rights[j])) {
                    best = closer(best, i == 0 ? SenseMatch.RIGHT_IS_A_HYPERNYM : SenseMatch.RARER_HYPERNYM);
                } else if (taxonomy.isBelow(rights[j], lefts[i])) {
                    best = closer(best, j == 0 ? SenseMatch.LEFT_IS_A_HYPERNYM : SenseMatch.RARER_HYPERNYM);
                }
            }
        }
        return best;
    }
}
