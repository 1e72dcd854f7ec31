package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.WordList;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/** Takes a coordination apart. */
final class Conjuncts {
    private Conjuncts() {}

    /** The mentions of A, B and C in "A, B and C"; none for "A or B", or if a conjunct is no mention. */
    static List<Integer> of(int mention, CandidateMentions mentions, WordList words) {
        CandidateMention phrase = mentions.get(mention);
        if (phrase.subtype() != CandidateMention.Subtype.COORDINATION) {
            return List.of();
        }
        List<Integer> conjuncts = heads(mentions.parse(), phrase, words).stream()
                .map(mentions::headedBy)
                .toList();
        return conjuncts.contains(-1) || conjuncts.contains(mention) ? List.of() : conjuncts;
    }

    private static List<Integer> heads(Parse parse, CandidateMention phrase, WordList words) {
        List<Integer> heads = new ArrayList<>(List.of(phrase.head()));
        int last = -1;
        // A parser may hang the third conjunct from the second.
        for (int i = 0; i < heads.size(); i++) {
            for (int child : parse.tree().children(heads.get(i))) {
                if (parse.relation(child) == Relation.CONJ
                        && phrase.head() < child
                        && child < phrase.span().end()) {
                    int conjunction = parse.child(child, Relation.CC);
                    if (words.has("or", parse.form(conjunction))) {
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
}
