package org.arpent.train.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.arpent.document.Span;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.train.data.AnalysedDocument.Gold;

/**
 * Candidate mentions beside their gold entities, which features cannot reach from the mentions.
 *
 * @param entities the gold entity of each candidate mention, or {@link #UNMARKED}
 * @param uncertain the candidate mentions with {@link UncertainLinks}
 */
public record LabelledCandidates(
        AnalysedDocument document, CandidateMentions mentions, int[] entities, BitSet uncertain) {
    public static final int UNMARKED = -1;

    /** Pairs candidates with gold mentions by span, and those left over by head. */
    public static LabelledCandidates of(AnalysedDocument document, CandidateMentions mentions) {
        Map<Span, Integer> bySpan = new HashMap<>();
        Map<Integer, Integer> bySlot = new HashMap<>();
        for (int mention = 0; mention < mentions.size(); mention++) {
            CandidateMention phrase = mentions.get(mention);
            bySpan.put(phrase.span(), mention);
            bySlot.put(
                    Gold.slot(phrase.head(), mentions.parse().isCoordination(phrase.span(), phrase.head())), mention);
        }
        int[] entities = new int[mentions.size()];
        Arrays.fill(entities, UNMARKED);
        BitSet uncertain = new BitSet();
        for (Gold gold : document.mentions()) {
            Integer mention = bySpan.get(gold.span());
            if (mention != null) {
                entities[mention] = gold.entity();
                uncertain.set(mention, gold.uncertain());
            }
        }
        for (Gold gold : document.mentions()) {
            Integer mention = bySlot.get(gold.slot());
            if (mention != null && entities[mention] == UNMARKED && !bySpan.containsKey(gold.span())) {
                entities[mention] = gold.entity();
                uncertain.set(mention, gold.uncertain());
            }
        }
        return new LabelledCandidates(document, mentions, entities, uncertain);
    }

    public boolean corefer(int left, int right) {
        return entities[right] != UNMARKED && entities[left] == entities[right];
    }

    /** For each mention, the nearest earlier one of its entity, or -1. */
    public int[] antecedents() {
        Map<Integer, Integer> latest = new HashMap<>();
        int[] antecedents = new int[entities.length];
        for (int mention = 0; mention < entities.length; mention++) {
            antecedents[mention] = entities[mention] == UNMARKED ? -1 : latest.getOrDefault(entities[mention], -1);
            latest.put(entities[mention], mention);
        }
        return antecedents;
    }
}
