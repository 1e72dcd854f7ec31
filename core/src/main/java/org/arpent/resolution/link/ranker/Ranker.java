package org.arpent.resolution.link.ranker;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.Reasons;
import org.arpent.inspect.Node;
import org.arpent.learn.Network;
import org.arpent.learn.Softmax;
import org.arpent.learn.Weights;
import org.arpent.learn.dense.Dropout;
import org.arpent.learn.dense.Layer;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * Ranks a mention's candidates against each other and against starting a new entity, so that anaphoricity and links
 * are one decision (Durrett and Klein 2013; Wiseman et al. 2015 for the hidden layer). See {@link Ranking}.
 */
public final class Ranker implements LinkModel {
    public static final String LEARNER = "ranking";

    private static final float LEAST_PROBABILITY = 1e-9f;

    private final FeatureSet features;
    private final Candidates.Window window;
    private final Node tree;
    private final List<Indicator<Pair>> indicators;
    private final Weights weights;
    private final Network network;
    private final List<EvidenceNetwork> evidence;
    private final float linkBias;

    /**
     * Each level of the tree has one indicator.
     *
     * @param evidence the networks that read an encoder's evidence, side by side along the hidden layer; none without one
     * @param linkBias added to the log-odds of every link
     */
    public Ranker(
            FeatureSet features,
            Candidates.Window window,
            Node tree,
            Weights weights,
            List<EvidenceNetwork> evidence,
            float linkBias) {
        ByteReader.require(
                evidence.stream().allMatch(part -> part.width() * evidence.size() == weights.width()),
                "the ranker's networks do not fit each other");
        this.evidence = List.copyOf(evidence);
        this.features = features;
        this.window = window;
        this.tree = tree;
        this.weights = weights;
        this.linkBias = linkBias;
        indicators = Indicators.named(sequence(tree));
        network = Network.of(weights);
    }

    private static List<String> sequence(Node node) {
        List<String> longest = List.of();
        for (Node child : node.children()) {
            List<String> below = new ArrayList<>(sequence(child));
            below.add(0, node.indicator());
            longest = below.size() > longest.size() ? below : longest;
        }
        return longest;
    }

    /** The inverse of {@link #entries}; throws {@link IllegalArgumentException} on anything else. */
    public static Ranker read(
            FeatureSet features,
            Candidates.Window window,
            Node tree,
            boolean encoded,
            Function<String, byte[]> entries) {
        byte[] linkBias = entries.apply("eagerness");
        if (linkBias.length != Float.BYTES
                || !Float.isFinite(ByteBuffer.wrap(linkBias).getFloat())) {
            throw new IllegalArgumentException("the ranker's link bias is not a number");
        }
        List<EvidenceNetwork> evidence = encoded ? readEvidence(new ByteReader(entries.apply("evidence"))) : List.of();
        ByteReader.require(
                encoded ? !evidence.isEmpty() : window.similar() == 0, "the ranker does not fit the model's encoder");
        return new Ranker(
                features,
                window,
                tree,
                Weights.read(entries.apply("network")),
                evidence,
                ByteBuffer.wrap(linkBias).getFloat());
    }

    private static List<EvidenceNetwork> readEvidence(ByteReader in) {
        return IntStream.range(0, in.count())
                .mapToObj(i -> new EvidenceNetwork(IntStream.range(0, in.count())
                        .mapToObj(k -> Layer.read(in.block()))
                        .toList()))
                .toList();
    }

    @Override
    public Map<String, byte[]> entries() {
        Map<String, byte[]> entries = new HashMap<>();
        entries.put("network", weights.toBytes());
        entries.put(
                "eagerness", ByteBuffer.allocate(Float.BYTES).putFloat(linkBias).array());
        if (!evidence.isEmpty()) {
            ByteWriter out = new ByteWriter().number(evidence.size());
            for (EvidenceNetwork part : evidence) {
                out.number(part.layers().size());
                part.layers().forEach(layer -> out.block(layer.toBytes()));
            }
            entries.put("evidence", out.toBytes());
        }
        return entries;
    }

    @Override
    public String learner() {
        return LEARNER;
    }

    @Override
    public boolean ranks() {
        return true;
    }

    @Override
    public FeatureSet features() {
        return features;
    }

    @Override
    public Candidates.Window window() {
        return window;
    }

    @Override
    public Node tree() {
        return tree;
    }

    /** The levels of the hierarchy. */
    public List<Indicator<Pair>> indicators() {
        return indicators;
    }

    public Weights weights() {
        return weights;
    }

    public List<EvidenceNetwork> evidence() {
        return evidence;
    }

    public Ranker withWeights(Weights weights, List<EvidenceNetwork> evidence) {
        return new Ranker(features, window, tree, weights, evidence, linkBias);
    }

    public Ranker withTree(Node tree) {
        return new Ranker(features, window, tree, weights, evidence, linkBias);
    }

    /** The ranker whose weights lie a share of the way from this one's to those of another of the same shape. */
    public Ranker towards(Ranker other, double share) {
        return withWeights(
                weights.towards(other.weights, share, Network.RESOLUTION),
                IntStream.range(0, evidence.size())
                        .mapToObj(i -> evidence.get(i).towards(other.evidence.get(i), share))
                        .toList());
    }

    /** The mean of rankers that were adapted from one base. */
    public static Ranker mean(List<Ranker> rankers) {
        Ranker mean = rankers.get(0);
        for (int i = 1; i < rankers.size(); i++) {
            mean = mean.towards(rankers.get(i), 1.0 / (i + 1));
        }
        return mean;
    }

    @Override
    public Scorer scorer(CandidateMentions mentions, EntitiesSoFar entities) {
        List<EvidenceScorer> scorers = evidence.stream()
                .map(part -> new EvidenceScorer(part, mentions, Dropout.NONE, Dropout.NONE, Dropout.NONE))
                .toList();
        Ranking ranking = new Ranking(features, indicators, network, scorers, mentions, entities);
        MentionTerms.Source terms = new MentionTerms.Source(features, network, mentions);
        return new Scorer() {
            @Override
            public float[] score(int right, int[] candidates) {
                // Evidence is added before the features, and floats must be added in the order of training.
                float[] scores =
                        scorers.isEmpty() ? ranking.score(right, candidates, terms) : ranking.score(right, candidates);
                scores[0] -= linkBias;
                return logOdds(Softmax.normalise(scores), candidates, entities);
            }

            @Override
            public Reasons explain(int right, int[] candidates, int chosen) {
                return reasons(ranking.pair(right, candidates, chosen), ranking, chosen);
            }
        };
    }

    /**
     * The log-odds of each link against a new entity. The mentions of one entity are not rivals, so the best of them
     * takes the probability of them all.
     */
    public static float[] logOdds(float[] probabilities, int[] candidates, EntitiesSoFar entities) {
        for (int i = 0; i < candidates.length; i++) {
            if (probabilities[i + 1] > 1e-3f) {
                for (int j = i + 1; j < candidates.length; j++) {
                    if (probabilities[j + 1] > 1e-3f && entities.of(candidates[i]) == entities.of(candidates[j])) {
                        int best = probabilities[j + 1] > probabilities[i + 1] ? j : i;
                        probabilities[best + 1] = probabilities[i + 1] + probabilities[j + 1];
                        probabilities[i + j - best + 1] = 0;
                    }
                }
            }
        }
        float[] odds = new float[candidates.length];
        float alone = Math.max(probabilities[0], LEAST_PROBABILITY);
        for (int i = 0; i < odds.length; i++) {
            odds[i] = probabilities[i + 1] < 1e-4f ? -20 : (float) StrictMath.log(probabilities[i + 1] / alone);
        }
        return odds;
    }

    /** With its active units fixed the network is linear, so each feature's share of the score is exact. */
    private Reasons reasons(Pair pair, Ranking ranking, int chosen) {
        Ranking.Option option = ranking.option(chosen + 1);
        Map<String, Float> shares = new HashMap<>();
        features.describe(pair).forEach((feature, name) -> {
            int row = weights.find(feature);
            float share = 0;
            for (int k = 0; row >= 0 && k < weights.width(); k++) {
                share += option.hidden()[k] > 0 ? option.output()[k] * weights.get(row, k) : 0;
            }
            shares.put(name, share);
        });
        for (int part = 0; part < evidence.size(); part++) {
            int offset = part * evidence.get(part).width();
            ranking.evidence().get(part).terms(chosen).forEach((name, term) -> {
                float share = 0;
                for (int k = 0; k < term.length; k++) {
                    share += option.hidden()[offset + k] > 0 ? option.output()[offset + k] * term[k] : 0;
                }
                shares.merge(name, ranking.evidenceScale() * share, Float::sum);
            });
        }
        List<String> path = new ArrayList<>();
        int node = Ranking.ROOT;
        for (Indicator<Pair> indicator : indicators) {
            node = Ranking.child(node, indicator.valueOf(pair));
            if (weights.find(node) < 0) {
                break;
            }
            path.add(indicator.name() + " = " + indicator.valueOf(pair));
        }
        return new Reasons(path, shares);
    }
}
