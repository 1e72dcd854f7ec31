package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Annotated;
import org.arpent.document.Markable;

/**
 * Texts of two sentences from a treebank, whose own are shuffled. The subject of the first is a name, and that of the
 * second a description of the same type, such as "Le groupe". A {@link Teacher} then says whether they are one. French has
 * no open news from which to learn that.
 */
final class DescriptionPairs {
    private static final int PAIRS_PER_TYPE = 200;
    private static final int LONGEST_SENTENCE = 35;
    private static final List<String> TYPES = List.of("organization", "person", "place");

    private final Map<String, List<SentenceRun>> names = new TreeMap<>();
    private final Map<String, List<SentenceRun>> descriptions = new TreeMap<>();

    private DescriptionPairs() {}

    /** From parsed documents whose mentions have types. The pairs have no chains. */
    static List<Annotated> of(List<Annotated> labelled, long seed) {
        DescriptionPairs found = new DescriptionPairs();
        for (Annotated each : labelled) {
            Parse parse = new Parse(each.document());
            Annotated bare = new Annotated(each.document(), List.of());
            each.chains().forEach(chain -> chain.mentions().forEach(mention -> found.file(bare, parse, mention)));
        }
        Random random = new Random(seed);
        List<Annotated> pairs = new ArrayList<>();
        for (String type : TYPES) {
            List<SentenceRun> firsts = found.names.getOrDefault(type, List.of());
            List<SentenceRun> seconds = found.descriptions.getOrDefault(type, List.of());
            for (int i = 0; i < Math.min(PAIRS_PER_TYPE, firsts.size() * seconds.size()); i++) {
                pairs.add(SentenceRun.join(List.of(
                        firsts.get(random.nextInt(firsts.size())), seconds.get(random.nextInt(seconds.size())))));
            }
        }
        return pairs;
    }

    private void file(Annotated document, Parse parse, Markable mention) {
        int head = parse.headOf(mention.span());
        if (parse.relation(head) != Relation.NSUBJ
                || parse.tree().depth(head) != 1
                || parse.sentenceEnd(head) - parse.sentenceStart(head) > LONGEST_SENTENCE
                || parse.feature(head, "Number").equals("Plur")) {
            return;
        }
        boolean described = parse.tag(head) == Tag.NOUN
                && mention.span().size() <= 3
                && parse.feature(parse.child(head, Relation.DET), "Definite").equals("Def");
        if (described || parse.tag(head) == Tag.PROPN) {
            (described ? descriptions : names)
                    .computeIfAbsent(mention.type(), any -> new ArrayList<>())
                    .add(new SentenceRun(document, parse.sentence(head), parse.sentence(head) + 1));
        }
    }
}
