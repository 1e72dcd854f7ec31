package org.arpent.candidate;

import java.util.List;
import org.arpent.lexicon.Taxonomy;
import org.arpent.mention.AgreementTraits;
import org.arpent.mention.CandidateMention;
import org.arpent.mention.Wording;
import org.arpent.text.AnalysedText;

/** How alike two names or noun phrases are. Each comparison gives an index into its labels, or -1. */
public final class Similarity {
    public static final List<String> NAMES = List.of(
            "titles conflict",
            "same",
            "right is part of left",
            "left is part of right",
            "same surname only",
            "same first name only",
            "a word in common",
            "different");
    public static final int TITLES_CONFLICT = 0;
    public static final int SAME_NAME = 1;
    public static final int SAME_SURNAME_ONLY = 4;
    public static final int DIFFERENT = 7;

    public static final List<String> WORDS = List.of(
            "same string",
            "same up to the head",
            "same head, no new word",
            "same head, more words",
            "same head, other words",
            "acronym",
            "same stem",
            "right head is in left",
            "left head is in right",
            "a word in common");

    public static final List<String> SENSES = List.of(
            "synonyms", "right is a hypernym", "left is a hypernym", "rarer synonyms", "rarer hypernym", "sisters");

    private Similarity() {}

    public static int ofNames(CandidateMention leftPhrase, CandidateMention rightPhrase) {
        Wording left = leftPhrase.wording();
        Wording right = rightPhrase.wording();
        if (left.names().length == 0 || right.names().length == 0) {
            return -1;
        }
        int leftOnly = Wording.missing(left.names(), right.names());
        int rightOnly = Wording.missing(right.names(), left.names());
        if (rightOnly == right.names().length) {
            return DIFFERENT;
        }
        if ((left.title() != 0 || right.title() != 0)
                && AgreementTraits.differ(
                        leftPhrase.agreement().gender(), rightPhrase.agreement().gender())) {
            return TITLES_CONFLICT;
        }
        if (rightOnly == 0 || leftOnly == 0) {
            return rightOnly == leftOnly ? 1 : rightOnly == 0 ? 2 : 3;
        }
        return left.lemma() == right.lemma() ? SAME_SURNAME_ONLY : left.names()[0] == right.names()[0] ? 5 : 6;
    }

    public static int ofWords(CandidateMention leftPhrase, CandidateMention rightPhrase) {
        if (leftPhrase.isPronoun() || rightPhrase.isPronoun()) {
            return -1;
        }
        Wording left = leftPhrase.wording();
        Wording right = rightPhrase.wording();
        if (left.string() == right.string() || left.core() == right.core()) {
            return left.string() == right.string() ? 0 : 1;
        }
        int added = Wording.missing(right.content(), left.content());
        if (left.lemma() == right.lemma()) {
            return added == 0 ? 2 : Wording.missing(left.modifiers(), right.content()) == 0 ? 3 : 4;
        }
        if (abbreviates(left, right) || abbreviates(right, left)) {
            return 5;
        }
        if (left.stem() == right.stem()) {
            return 6;
        }
        if (added == right.content().length) {
            return -1;
        }
        return Wording.holds(left.content(), right.lemma()) ? 7 : Wording.holds(right.content(), left.lemma()) ? 8 : 9;
    }

    private static boolean abbreviates(Wording brief, Wording full) {
        return brief.acronym() != 0 && brief.acronym() == full.initials();
    }

    public static int ofSenses(AnalysedText text, CandidateMention left, CandidateMention right) {
        int[] lefts = text.senses(left.head());
        int[] rights = text.senses(right.head());
        if (lefts.length == 0
                || rights.length == 0
                || left.wording().lemma() == right.wording().lemma()) {
            return -1;
        }
        Taxonomy taxonomy = text.lexicon().taxonomy();
        int best = taxonomy.parent(lefts[0]) == taxonomy.parent(rights[0]) ? 5 : SENSES.size();
        for (int i = 0; i < lefts.length; i++) {
            for (int j = 0; j < rights.length; j++) {
                if (lefts[i] == rights[j]) {
                    best = Math.min(best, i + j == 0 ? 0 : 3);
                } else if (taxonomy.isBelow(lefts[i], rights[j])) {
                    best = Math.min(best, i == 0 ? 1 : 4);
                } else if (taxonomy.isBelow(rights[j], lefts[i])) {
                    best = Math.min(best, j == 0 ? 2 : 4);
                }
            }
        }
        return best == SENSES.size() ? -1 : best;
    }
}
