package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.plural.GroupWords.GroupCue;

/** Takes a coordination apart. */
public final class Conjuncts {
    private Conjuncts() {}

    /** The heads of the conjuncts of "A, B and C" before a position; none for "A or B", or without a conjunction. */
    public static List<Integer> heads(Parse parse, int head, int end, GroupWords words) {
        List<Integer> heads = new ArrayList<>(List.of(head));
        int last = -1;
        // A parser may hang the third conjunct from the second.
        for (int i = 0; i < heads.size(); i++) {
            for (int child : parse.tree().children(heads.get(i))) {
                if (parse.relation(child) == Relation.CONJ && head < child && child < end) {
                    int conjunction = parse.child(child, Relation.CC);
                    if (words.of(parse, conjunction) == GroupCue.OR) {
                        return List.of();
                    }
                    last = conjunction >= 0 ? Math.max(last, child) : last;
                    heads.add(child);
                }
            }
        }
        // What follows the last conjunction's own conjunct is an apposition.
        int bound = last;
        return heads.stream().filter(word -> word <= bound).sorted().toList();
    }

    /** Whether a mention is a coordination whose conjuncts, all people or all things, agree with a plural after it. */
    static boolean suit(int mention, PluralAnaphor anaphor, CandidateMentions mentions, GroupWords words) {
        List<CandidateMention> conjuncts =
                of(mention, mentions, words).stream().map(mentions::get).toList();
        boolean speaker =
                conjuncts.stream().anyMatch(conjunct -> conjunct.agreement().person() == 1);
        boolean mixed = conjuncts.stream().anyMatch(conjunct -> conjunct.type() == EntityType.PERSON)
                && conjuncts.stream()
                        .anyMatch(conjunct -> Referent.isThing(Referent.typeOf(conjunct, mentions.text()))
                                && conjunct.kind() != CandidateMention.Kind.NAME);
        return !conjuncts.isEmpty()
                && !mixed
                && speaker == (anaphor.form() == PluralAnaphor.AnaphorForm.WE)
                && (anaphor.count() == 0 || anaphor.count() == conjuncts.size())
                && !mentions.get(mention).encloses(anaphor.phrase());
    }

    /** The mention of each conjunct; none unless the mention is a coordination and every conjunct is a mention. */
    public static List<Integer> of(int mention, CandidateMentions mentions, GroupWords words) {
        CandidateMention phrase = mentions.get(mention);
        if (phrase.subtype() != Subtype.COORDINATION) {
            return List.of();
        }
        List<Integer> conjuncts = heads(
                        mentions.parse(), phrase.head(), phrase.span().end(), words)
                .stream()
                .map(mentions::headedBy)
                .toList();
        return conjuncts.contains(-1) || conjuncts.contains(mention) ? List.of() : conjuncts;
    }
}
