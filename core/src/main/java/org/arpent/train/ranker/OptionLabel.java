package org.arpent.train.ranker;

import java.util.Arrays;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.Wording;
import org.arpent.train.data.LabelledCandidates;

/** What the annotation says of one option for a mention: of linking "she" to "Ada", or of starting a new entity. */
enum OptionLabel {
    RIGHT,
    WRONG,
    /** The annotation is partial and does not tell. */
    UNKNOWN;

    /** The label of a new entity, then of each candidate. With no right candidate in reach, a new entity is right. */
    static OptionLabel[] of(LabelledCandidates labelled, int right, int[] candidates, EntitiesSoFar entities) {
        OptionLabel[] labels = new OptionLabel[candidates.length + 1];
        boolean partial = labelled.document().partial();
        if (labelled.uncertain().get(right)
                || (partial
                        && (labelled.entities()[right] == LabelledCandidates.UNMARKED
                                || (isPredicated(labelled, right) && !isLinkedApposition(labelled, right))))) {
            Arrays.fill(labels, UNKNOWN);
            return labels;
        }
        labels[0] = RIGHT;
        for (int i = 0; i < candidates.length; i++) {
            labels[i + 1] = labelled.corefer(candidates[i], right) ? RIGHT : WRONG;
            // A description to come may fail to find the earlier mentions, which would then be lost to the pronoun too.
            boolean detour = candidates[i] > right
                    && labels[0] == WRONG
                    && labelled.mentions().get(candidates[i]).kind() != CandidateMention.Kind.NAME;
            labels[i + 1] = detour && labels[i + 1] == RIGHT ? UNKNOWN : labels[i + 1];
            labels[0] = labels[i + 1] == RIGHT ? WRONG : labels[0];
        }
        for (int i = 0; partial && i < candidates.length; i++) {
            if (labels[i + 1] == WRONG && mayCorefer(labelled, candidates[i], right, candidates, entities)) {
                labels[i + 1] = UNKNOWN;
            }
        }
        return labels;
    }

    private static boolean isLinkedApposition(LabelledCandidates labelled, int mention) {
        Parse parse = labelled.mentions().parse();
        int head = labelled.mentions().get(mention).head();
        int other = labelled.mentions().headedBy(parse.tree().head(head));
        return parse.relation(head) == Relation.APPOS && other >= 0 && labelled.corefer(other, mention);
    }

    /** Schemes disagree on appositions and predicates, so a partial corpus has no say on them, but to link an apposition. */
    private static boolean isPredicated(LabelledCandidates labelled, int mention) {
        int head = labelled.mentions().get(mention).head();
        Relation relation = labelled.mentions().parse().relation(head);
        return relation == Relation.APPOS
                || relation == Relation.XCOMP
                || labelled.mentions().parse().child(head, Relation.COP) >= 0;
    }

    /** Whether a candidate that the annotation leaves open looks like the mention or one of its antecedents. */
    private static boolean mayCorefer(
            LabelledCandidates labelled, int left, int right, int[] candidates, EntitiesSoFar entities) {
        if (labelled.entities()[left] != LabelledCandidates.UNMARKED && !isPredicated(labelled, left)) {
            return false;
        }
        CandidateMention phrase = labelled.mentions().get(left);
        for (int other : candidates) {
            if (labelled.corefer(other, right)
                    && (entities.together(left, other)
                            || resembles(phrase, labelled.mentions().get(other)))) {
                return true;
            }
        }
        return resembles(phrase, labelled.mentions().get(right));
    }

    private static boolean resembles(CandidateMention a, CandidateMention b) {
        if (a.isPronoun() || b.isPronoun()) {
            return a.family() == b.family();
        }
        int[] names = a.wording().names();
        return a.wording().lemma() == b.wording().lemma()
                || Wording.missing(names, b.wording().names()) < names.length;
    }
}
