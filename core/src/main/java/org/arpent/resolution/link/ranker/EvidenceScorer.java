package org.arpent.resolution.link.ranker;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.arpent.learn.Vectors;
import org.arpent.learn.dense.Dropout;
import org.arpent.learn.dense.Layer;
import org.arpent.resolution.link.ranker.EvidenceNetwork.Activations;
import org.arpent.resolution.link.ranker.EvidenceNetwork.Part;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * An {@link EvidenceNetwork}'s forward pass over one text, the same in training and in use. It remembers the
 * activations of recent mentions, and computes those of a distant one again. For one thread.
 */
public final class EvidenceScorer {
    private static final int BATCH = 32;
    private static final int REMEMBERED = 512;

    private final EvidenceNetwork network;
    private final CandidateMentions mentions;
    private final Dropout ofInputs;
    private final Dropout ofUnits;
    private final Dropout ofPairs;
    private final Map<Integer, Activations> recent = new LinkedHashMap<>(2 * REMEMBERED, 0.75f, true);

    /**
     * What went into the terms of one mention's options. The arrays have an element for each candidate.
     *
     * @param products the left mention's key times the right one's query
     */
    public record Options(
            Activations right,
            List<Activations> lefts,
            float[][] products,
            float[][] comparisons,
            float[][] ofProducts,
            float[][] ofComparisons) {
        /** The terms of a candidate's link, in words. */
        Map<String, float[]> terms(int candidate) {
            return Map.of(
                    "encoder: left mention in its context",
                    lefts.get(candidate).get(Part.LEFT),
                    "encoder: right mention in its context",
                    right.get(Part.RIGHT),
                    "encoder: how the two meanings fit",
                    ofProducts[candidate],
                    "encoder: attention and likeness",
                    ofComparisons[candidate]);
        }

        /** The sum of the terms of an option: 0 is a new entity, and i + 1 is candidate i. */
        public float[] sum(int option) {
            if (option == 0) {
                return right.get(Part.ALONE);
            }
            float[] sum = ofProducts[option - 1].clone();
            Vectors.addScaled(ofComparisons[option - 1], 1, sum);
            Vectors.addScaled(lefts.get(option - 1).get(Part.LEFT), 1, sum);
            Vectors.addScaled(right.get(Part.RIGHT), 1, sum);
            return sum;
        }
    }

    public EvidenceScorer(
            EvidenceNetwork network, CandidateMentions mentions, Dropout ofInputs, Dropout ofUnits, Dropout ofPairs) {
        this.network = network;
        this.mentions = mentions;
        this.ofInputs = ofInputs;
        this.ofUnits = ofUnits;
        this.ofPairs = ofPairs;
    }

    /** The terms of a mention's options. */
    public Options score(int right, int[] candidates) {
        IntStream ahead =
                IntStream.range(right, recent.containsKey(right) ? right : Math.min(mentions.size(), right + BATCH));
        int[] missing = IntStream.concat(IntStream.of(candidates), ahead)
                .filter(mention -> !recent.containsKey(mention))
                .distinct()
                .toArray();
        if (missing.length > 0) {
            List<Activations> read = network.read(
                    IntStream.of(missing).mapToObj(mentions::evidence).toList(), ofInputs, ofUnits);
            IntStream.range(0, missing.length).forEach(i -> recent.put(missing[i], read.get(i)));
        }
        Activations own = activations(right);
        List<Activations> lefts =
                IntStream.of(candidates).mapToObj(this::activations).toList();
        while (recent.size() > REMEMBERED) {
            recent.remove(recent.keySet().iterator().next());
        }
        Layer comparison = network.layer(Part.COMPARISON);
        float[][] products = new float[candidates.length][];
        float[][] comparisons = new float[candidates.length][];
        for (int i = 0; i < candidates.length; i++) {
            products[i] = Vectors.product(lefts.get(i).get(Part.KEY), own.get(Part.QUERY));
            comparisons[i] = mentions.evidence(right).comparison(mentions.evidence(candidates[i]), comparison.inputs());
        }
        return new Options(
                own,
                lefts,
                products,
                comparisons,
                network.layer(Part.PRODUCT).apply(products),
                comparison.apply(ofPairs.apply(comparisons)));
    }

    private Activations activations(int mention) {
        return Objects.requireNonNull(recent.get(mention));
    }
}
