package org.arpent.bench;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.plural.GroupWords;
import org.arpent.train.data.DevSet;
import org.arpent.train.plural.MemberKey;

/**
 * How often members are right, over some documents. They are right for a mention if the key gives its entity exactly
 * the entities of the mentions that were chosen; there is no credit for a part.
 */
final class PluralScores {
    private final GroupWords words = GroupWords.bundled();
    private final Evaluation before = Evaluation.of(Settings.COREFUD);
    private final Evaluation after = Evaluation.of(Settings.COREFUD);

    /** The entities that begin with a plural, judged by that mention. */
    private final MemberTally split = new MemberTally();

    /** Those that begin with a coordination, judged by their first mention that is none. */
    private final MemberTally coordinated = new MemberTally();

    /** Every mention of both, but for coordinations. */
    private final MemberTally mentions = new MemberTally();

    /** The entities whose members the key lists, found if any of their mentions has them right. */
    private final MemberTally recall = new MemberTally();

    private static final class MemberTally {
        private int right;
        private int all;

        void add(boolean isRight) {
            right += isRight ? 1 : 0;
            all++;
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%3d of %3d, %5.1f%%", right, all, 100.0 * right / Math.max(1, all));
        }
    }

    /** Counts a document, given its outcomes without the stage and with it. */
    void add(Annotated key, Outcome without, Outcome with) {
        before.add(key, new Annotated(key.document(), DevSet.chains(without)));
        after.add(key, new Annotated(key.document(), DevSet.chains(with)));
        MemberKey truth = new MemberKey(key, with.mentions(), words);
        int[] entityOf = with.entityOfMention();
        Set<Integer> found = new HashSet<>();
        with.members().forEach((first, members) -> {
            List<Integer> plurals = with.entities().get(entityOf[first]).stream()
                    .filter(mention -> with.mentions().get(mention).subtype() != Subtype.COORDINATION)
                    .toList();
            (plurals.contains(first) ? split : coordinated).add(truth.areMembers(plurals.get(0), members));
            plurals.forEach(plural -> mentions.add(truth.areMembers(plural, members)));
            plurals.stream()
                    .filter(plural -> truth.areMembers(plural, members))
                    .forEach(plural -> found.add(truth.entityOf(plural)));
        });
        truth.listed().forEach(entity -> recall.add(found.contains(entity)));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "  precision, split antecedents  %s%n  precision, coordinations      %s%n"
                        + "  precision, all their mentions %s%n  recall                        %s%n"
                        + "  CoNLL F1 without the stage %.2f, with it %.2f",
                split,
                coordinated,
                mentions,
                recall,
                100 * before.conll(),
                100 * after.conll());
    }
}
