package org.arpent.train.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Markable;
import org.arpent.document.Span;

/**
 * An annotated document under one analysis of its syntax, given or predicted.
 *
 * @param source the number of the document, which all its analyses share
 * @param partial whether only some of its mentions are marked
 * @param mentions the gold mentions
 */
public record AnalysedDocument(int source, Annotated key, AnalysedText text, boolean partial, List<Gold> mentions) {
    /** A gold mention, the number of its entity, and whether its link is among the {@link UncertainLinks}. */
    public record Gold(Span span, int head, boolean coordination, int entity, String type, boolean uncertain) {
        /** The detector offers one mention for each slot. */
        public int slot() {
            return slot(head, coordination);
        }

        public static int slot(int head, boolean coordination) {
            return 2 * head + (coordination ? 1 : 0);
        }
    }

    /** Each mention takes its head from the text's syntax. The text must have the key's words. */
    public static AnalysedDocument of(int source, Annotated key, AnalysedText text, boolean partial) {
        return of(source, key, text, partial, text.parse());
    }

    /** Each mention takes its head from other trees over the same words. */
    public static AnalysedDocument of(int source, Annotated key, AnalysedText text, boolean partial, Parse trees) {
        List<Gold> mentions = new ArrayList<>();
        for (int entity = 0; entity < key.chains().size(); entity++) {
            for (Markable mention : key.chains().get(entity).mentions()) {
                int head = trees.headOf(mention.span());
                mentions.add(new Gold(
                        mention.span(),
                        head,
                        trees.isCoordination(mention.span(), head),
                        entity,
                        mention.type(),
                        UncertainLinks.isMarked(mention)));
            }
        }
        return new AnalysedDocument(source, key, text, partial, mentions);
    }

    /** The largest mention in each {@link Gold#slot}. */
    public Map<Integer, Gold> bySlot() {
        Map<Integer, Gold> slots = new HashMap<>();
        mentions.forEach(gold -> slots.merge(
                gold.slot(), gold, (a, b) -> a.span().size() >= b.span().size() ? a : b));
        return slots;
    }
}
