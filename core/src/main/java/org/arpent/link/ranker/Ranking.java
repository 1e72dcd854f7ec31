package org.arpent.link.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.arpent.candidate.EntitiesSoFar;
import org.arpent.feature.FeatureSet;
import org.arpent.feature.FeatureSet.Role;
import org.arpent.feature.MentionInContext;
import org.arpent.feature.Pair;
import org.arpent.hierarchy.Indicator;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.learn.Network;
import org.arpent.mention.CandidateMentions;

/**
 * The ranker's forward pass over one discourse, the same in training and in use. Option 0 is a new entity and option
 * i + 1 is candidate i. A link's hidden layer sums the features of the left mention, the right one and the pair. Its
 * output weights are summed along its path in the hierarchy, so that a rare kind of pair borrows from its parents.
 * For one thread.
 */
public final class Ranking {
    /** The output feature of the hierarchy's root. */
    public static final int ROOT = Hash.of("root");
    /** The output feature of a new entity. */
    public static final int NEW = Hash.of("new");

    private final FeatureSet templates;
    private final List<Indicator<Pair>> indicators;
    private final Network network;
    private final CandidateMentions mentions;
    private final List<EvidenceScorer> scorers;
    private List<EvidenceScorer.Options> evidence = List.of();
    private final Pair pair;
    private final int[][] mentionFeatures;
    private final float[][] leftSums;
    private final float[] rightSum;
    private final Features rightFeatures = new Features();
    private final Features scratch = new Features();
    private final List<Option> options = new ArrayList<>();

    /** What went into one option's score. Its arrays are reused for the next mention. */
    public record Option(Features inputs, Features path, float[] hidden, float[] output) {}

    /**
     * A pass over these mentions.
     *
     * @param scorers of the encoder's evidence, side by side along the hidden layer; none without an encoder
     */
    public Ranking(
            FeatureSet templates,
            List<Indicator<Pair>> indicators,
            Network network,
            List<EvidenceScorer> scorers,
            CandidateMentions mentions,
            EntitiesSoFar entities) {
        this.templates = templates;
        this.indicators = indicators;
        this.network = network;
        this.scorers = scorers;
        this.mentions = mentions;
        pair = new Pair(mentions, entities);
        mentionFeatures = new int[mentions.size()][];
        leftSums = new float[mentions.size()][];
        rightSum = new float[network.width()];
    }

    /** The node below a parent for one value of the next indicator. */
    public static int child(int parent, String value) {
        return Hash.of(parent, value.hashCode());
    }

    /** The score of each option. */
    public float[] score(int right, int[] candidates) {
        int width = network.width();
        while (options.size() <= candidates.length) {
            options.add(new Option(new Features(), new Features(), new float[width], new float[width]));
        }
        int[] own = templates.of(new MentionInContext(mentions, right), scratch);
        mentionFeatures[right] = own;
        leftSums[right] = new float[width];
        network.addInputs(leftFeatures(right), leftSums[right]);
        Arrays.fill(rightSum, 0);
        network.addInputs(Role.RIGHT.apply(own, rightFeatures), rightSum);

        evidence = scorers.isEmpty()
                ? List.of()
                : scorers.stream()
                        .map(scorer -> scorer.score(right, candidates))
                        .toList();
        float[] scores = new float[candidates.length + 1];
        Option alone = options.get(0);
        Arrays.fill(alone.hidden, 0);
        Role.ALONE.apply(own, alone.inputs);
        alone.path.clear().add(NEW);
        scores[0] = score(alone, 0);
        pair.start(right);
        for (int i = 0; i < candidates.length; i++) {
            Option link = options.get(i + 1);
            templates.add(pair.next(candidates[i]), link.inputs.clear());
            int node = ROOT;
            link.path.clear().add(node);
            for (int level = 0; level < indicators.size(); level++) {
                node = child(node, indicators.get(level).valueOf(pair));
                link.path.add(node);
            }
            sum(leftSums[candidates[i]], rightSum, link.hidden);
            scores[i + 1] = score(link, i + 1);
        }
        return scores;
    }

    private static void sum(float[] left, float[] right, float[] hidden) {
        for (int k = 0; k < hidden.length; k++) {
            hidden[k] = left[k] + right[k];
        }
    }

    private float score(Option option, int index) {
        for (int part = 0; part < evidence.size(); part++) {
            float[] terms = evidence.get(part).sum(index);
            float scale = evidenceScale();
            for (int k = 0; k < terms.length; k++) {
                option.hidden[part * terms.length + k] += scale * terms[k];
            }
        }
        network.addInputs(option.inputs, option.hidden);
        network.sumOutputs(option.path, option.output);
        return Network.score(option.hidden, option.output);
    }

    /** Networks that were trained apart are scaled as {@code NetworkLearner.join} scales their features. */
    float evidenceScale() {
        return 1 / (float) Math.sqrt(evidence.size());
    }

    /** What each network made of the encoder's evidence for the options last scored. */
    public List<EvidenceScorer.Options> evidence() {
        return evidence;
    }

    /** One of the options last scored. */
    public Option option(int index) {
        return options.get(index);
    }

    /** The features that the last mention gave to all its links. */
    public Features rightFeatures() {
        return rightFeatures;
    }

    /** The features that a mention gives to the links that lead to it. The list is reused. */
    public Features leftFeatures(int left) {
        return Role.LEFT.apply(mentionFeatures[left], scratch);
    }

    /** The cursor, put back on one of the candidates. */
    public Pair pair(int right, int[] candidates, int chosen) {
        pair.start(right);
        for (int i = 0; i <= chosen; i++) {
            pair.next(candidates[i]);
        }
        return pair;
    }
}
