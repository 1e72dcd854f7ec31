package org.arpent.pairwise.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arpent.learn.Products;
import org.arpent.learn.Weights;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.feature.Anaphor;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.mention.CandidateMentions;

/** A {@link Pairwise} model at work on one document. */
final class PairScorer implements LinkModel.Scorer {
    private final Pairwise model;
    private final PairFeatures features;
    private final Pair pair;
    private final List<Anaphor> anaphors;
    private final int[][] lefts;

    PairScorer(Pairwise model, CandidateMentions mentions, EntitiesSoFar entities) {
        this.model = model;
        features = new PairFeatures(model.features(), mentions);
        pair = new Pair(mentions, entities);
        anaphors = Anaphor.all(mentions);
        lefts = new int[mentions.size()][];
    }

    @Override
    public float[] score(int right, int[] candidates) {
        lefts[right] = features.ofLeft(right).toArray();
        int[] own = features.ofRight(right, anaphoricity(right)).toArray();
        Map<Weights, Float> ownSums = new HashMap<>();
        float[] scores = new float[candidates.length];
        pair.start(right);
        for (int i = 0; i < candidates.length; i++) {
            Weights weights = model.hierarchy().classifier(pair.next(candidates[i]));
            int[] left = lefts[candidates[i]];
            scores[i] = model.linkBias();
            if (model.quadratic()) {
                scores[i] +=
                        sumOfProducts(weights, left, own, features.ofPair(pair).toArray());
            } else {
                scores[i] += sum(weights, left)
                        + ownSums.computeIfAbsent(weights, key -> sum(key, own))
                        + weights.sum(features.ofPair(pair))[0];
            }
        }
        return scores;
    }

    private float anaphoricity(int mention) {
        return model.anaphoricity().score(anaphors.get(mention));
    }

    private static float sumOfProducts(Weights weights, int[]... parts) {
        int[] factors = Arrays.stream(parts).flatMapToInt(IntStream::of).toArray();
        float sum = 0;
        for (int i = 0; i < factors.length; i++) {
            for (int j = 0; j <= i; j++) {
                sum += weight(weights, Products.of(factors[i], factors[j]));
            }
        }
        return sum;
    }

    private static float sum(Weights weights, int[] features) {
        float sum = 0;
        for (int feature : features) {
            sum += weight(weights, feature);
        }
        return sum;
    }

    private static float weight(Weights weights, int feature) {
        int row = weights.find(feature);
        return row < 0 ? 0 : weights.get(row, 0);
    }

    /** A product's weight is shared equally by its two features. */
    @Override
    public LinkModel.Reasons explain(int right, int[] candidates, int chosen) {
        Weights weights = model.hierarchy().classifier(pair.start(right).next(candidates[chosen]));
        Map<Integer, String> names = features.describe(pair, anaphoricity(right));
        Map<String, Float> shares = new HashMap<>();
        names.forEach((feature, name) -> {
            if (model.quadratic()) {
                for (int other : names.keySet()) {
                    float weight = weight(weights, Products.of(feature, other));
                    shares.merge(name, other == feature ? weight : weight / 2, Float::sum);
                }
            } else {
                shares.merge(name, weight(weights, feature), Float::sum);
            }
        });
        return new LinkModel.Reasons(model.hierarchy().path(pair), shares);
    }
}
