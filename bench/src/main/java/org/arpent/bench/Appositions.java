package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Span;

/**
 * Links a name to the description beside it, as in "la ministre, Claire Besson". Democrat marks only the first of the two,
 * so a model of it gives the pronouns to one and the later names to the other.
 */
final class Appositions {
    private Appositions() {}

    /** The sentences of a treebank that have such an apposition, each with that link alone. */
    static List<Annotated> of(List<Annotated> treebank) {
        List<Annotated> found = new ArrayList<>();
        for (Annotated each : treebank) {
            Parse parse = new Parse(each.document());
            List<Chain> chains = appositions(parse)
                    .mapToObj(word -> new Chain(
                            "e" + word, List.of(phrase(parse, parse.tree().head(word)), phrase(parse, word))))
                    .toList();
            Annotated linked = new Annotated(each.document(), chains);
            appositions(parse)
                    .map(parse::sentence)
                    .distinct()
                    .forEach(sentence ->
                            found.add(SentenceRun.join(List.of(new SentenceRun(linked, sentence, sentence + 1)))));
        }
        return found;
    }

    /** The heads of the second phrases. One of the two is a name and the other a noun, and a comma parts them. */
    private static IntStream appositions(Parse parse) {
        return IntStream.range(0, parse.size()).filter(word -> {
            int first = parse.tree().head(word);
            return parse.relation(word) == Relation.APPOS
                    && first < word
                    && ((parse.tag(first) == Tag.NOUN && parse.tag(word) == Tag.PROPN)
                            || (parse.tag(first) == Tag.PROPN && parse.tag(word) == Tag.NOUN))
                    && parse.text(phrase(parse, word).span().start() - 1).equals(",");
        });
    }

    /** A word with its dependents, up to a mark or a clause on either side. */
    private static Markable phrase(Parse parse, int head) {
        int start = head;
        while (belongs(parse, start - 1, head)
                && !(parse.relation(start - 1) == Relation.CASE && parse.tree().head(start - 1) == head)) {
            start--;
        }
        int end = head + 1;
        while (belongs(parse, end, head) && !parse.feature(end, "PronType").equals("Rel")) {
            end++;
        }
        return Markable.of(Span.of(start, end));
    }

    private static boolean belongs(Parse parse, int word, int head) {
        return word >= 0
                && word < parse.size()
                && parse.tag(word) != Tag.PUNCT
                && parse.tree().covers(head, word);
    }
}
