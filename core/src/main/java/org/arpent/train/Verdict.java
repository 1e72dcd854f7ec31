package org.arpent.train;

import java.util.Arrays;
import org.arpent.feature.Entities;
import org.arpent.mention.Phrase;
import org.arpent.mention.Relation;
import org.arpent.mention.Wording;

/** What the annotation says of one option for a mention. */
enum Verdict {
    RIGHT,
    WRONG,
    /** The annotation is partial and does not tell. */
    UNKNOWN;

    /** The verdict on a new entity, then on each candidate. With no right candidate in reach, a new entity is right. */
    static Verdict[] of(Lesson lesson, int right, int[] candidates, Entities entities) {
        Verdict[] verdicts = new Verdict[candidates.length + 1];
        boolean partial = lesson.sample().partial();
        if (partial && (lesson.entities()[right] == Lesson.UNMARKED || isPredicated(lesson, right))) {
            Arrays.fill(verdicts, UNKNOWN);
            return verdicts;
        }
        verdicts[0] = RIGHT;
        for (int i = 0; i < candidates.length; i++) {
            verdicts[i + 1] = lesson.corefer(candidates[i], right) ? RIGHT : WRONG;
            verdicts[0] = verdicts[i + 1] == RIGHT ? WRONG : verdicts[0];
        }
        for (int i = 0; partial && i < candidates.length; i++) {
            if (verdicts[i + 1] == WRONG && mayCorefer(lesson, candidates[i], right, candidates, entities)) {
                verdicts[i + 1] = UNKNOWN;
            }
        }
        return verdicts;
    }

    /** Schemes disagree on appositions and predicates, so a partial corpus has no say on them. */
    private static boolean isPredicated(Lesson lesson, int mention) {
        int head = lesson.discourse().phrase(mention).head();
        Relation relation = lesson.discourse().parse().relation(head);
        return relation == Relation.APPOS
                || relation == Relation.XCOMP
                || lesson.discourse().parse().child(head, Relation.COP) >= 0;
    }

    /** Whether a candidate that the annotation leaves open looks like the mention or one of its antecedents. */
    private static boolean mayCorefer(Lesson lesson, int left, int right, int[] candidates, Entities entities) {
        if (lesson.entities()[left] != Lesson.UNMARKED && !isPredicated(lesson, left)) {
            return false;
        }
        Phrase phrase = lesson.discourse().phrase(left);
        for (int other : candidates) {
            if (lesson.corefer(other, right)
                    && (entities.together(left, other)
                            || resembles(phrase, lesson.discourse().phrase(other)))) {
                return true;
            }
        }
        return resembles(phrase, lesson.discourse().phrase(right));
    }

    private static boolean resembles(Phrase a, Phrase b) {
        if (a.isPronoun() || b.isPronoun()) {
            return a.family() == b.family();
        }
        int[] names = a.wording().names();
        return a.wording().lemma() == b.wording().lemma()
                || Wording.missing(names, b.wording().names()) < names.length;
    }
}
