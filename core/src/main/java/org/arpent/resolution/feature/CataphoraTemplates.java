package org.arpent.resolution.feature;

import static org.arpent.resolution.feature.AnaphorKinds.ofPronouns;
import static org.arpent.resolution.feature.Template.count;
import static org.arpent.resolution.feature.Template.flag;
import static org.arpent.resolution.feature.Template.hashed;

import java.util.List;
import java.util.function.ToIntFunction;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.learn.Hash;

/** The templates of a link from a pronoun to a later mention, as in "After her second year, Lofgren left". */
final class CataphoraTemplates {
    static final List<Template<Pair>> ALL = List.of(
            ofPronouns(flag("points ahead", Pair::pointsAhead)),
            ofPronouns(count(
                    "words ahead",
                    p -> p.pointsAhead() ? p.left().span().start() - p.right().head() : -1)),
            ahead("roles of pronoun and mention ahead", CataphoraTemplates::roles),
            ahead("standing of mention ahead", CataphoraTemplates::standing),
            ahead(
                    "fork to mention ahead",
                    p -> Construction.fork(p.parse, p.left().head(), p.right().head())),
            ahead("opening of sentence", CataphoraTemplates::opening),
            ahead("stretch up to mention ahead", CataphoraTemplates::stretch));

    private CataphoraTemplates() {}

    private static Template<Pair> ahead(String name, ToIntFunction<Pair> hash) {
        return ofPronouns(hashed(name, p -> p.pointsAhead() ? hash.applyAsInt(p) : Template.SILENT));
    }

    private static int roles(Pair p) {
        return Hash.of(
                p.parse.relation(p.right().head()).name().hashCode(),
                p.parse.relation(p.left().head()).name().hashCode(),
                p.left().kind().name().hashCode());
    }

    /** Whether it is the subject of a clause above the pronoun, has been met before, and is the first to agree. */
    private static int standing(Pair p) {
        return Hash.of(
                p.subjectToCome() == p.leftIndex() ? 1 : 0,
                Math.min(3, p.entity().first == p.leftIndex() ? 0 : p.entity().size),
                p.agrees() ? Math.min(2, p.nearerAgreeing()) : -1);
    }

    /** How the sentence begins, and whether a verb has had its subject before the pronoun. */
    private static int opening(Pair p) {
        int start = p.parse.sentenceStart(p.right().head());
        boolean subject = false;
        for (int word = p.right().head() - 1; word >= Math.max(start, p.right().head() - 40); word--) {
            subject |= p.parse.relation(word) == Relation.NSUBJ;
        }
        return Hash.of(
                p.parse.tag(start).name().hashCode(),
                subject ? 1 : 0,
                start == p.right().head() ? 1 : 0);
    }

    /** The signs of a fronted phrase that survive a wrong parse: a mark before the mention, and a verb after it. */
    private static int stretch(Pair p) {
        int before = p.left().span().start() - 1;
        Tag after = p.parse.tag(p.left().span().end());
        return Hash.of(
                p.parse.tag(before) == Tag.PUNCT ? p.parse.form(before) : 0,
                after == Tag.VERB || after == Tag.AUX || after == Tag.ADV ? 1 : 0,
                Math.min(1, p.nearerAgreeingSubjects()));
    }
}
