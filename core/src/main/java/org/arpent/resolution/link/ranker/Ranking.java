package org.arpent.resolution.link.ranker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.learn.Network;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.FeatureSet.Role;
import org.arpent.resolution.feature.MentionInContext;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * The ranker's forward pass over one document, the same in training and in use. Option 0 is a new entity and option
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
        makeRoom(candidates.length);
        for (int i = candidates.length - 1; i >= 0 && candidates[i] > right; i--) {
            describe(candidates[i]);
        }
        int[] own = describe(right);
        Arrays.fill(rightSum, 0);
        network.addInputs(Role.RIGHT.apply(own, rightFeatures), rightSum);

        evidence = scorers.isEmpty()
                ? List.of()
                : scorers.stream()
                        .map(scorer -> scorer.score(right, candidates))
                        .toList();
        Option alone = options.get(0);
        Arrays.fill(alone.hidden, 0);
        Role.ALONE.apply(own, alone.inputs);
        addInputs(0);
        return scoreOptions(right, candidates);
    }

    /** A mention's features, whose sum for the links that lead to it is then ready. */
    private int[] describe(int mention) {
        if (mentionFeatures[mention] == null) {
            mentionFeatures[mention] = templates.of(new MentionInContext(mentions, mention), scratch);
            leftSums[mention] = new float[network.width()];
            network.addInputs(leftFeatures(mention), leftSums[mention]);
        }
        return mentionFeatures[mention];
    }

    /** The same as {@link #score(int, int[])} for a trained network that reads no evidence, from sums made beforehand. */
    float[] score(int right, int[] candidates, MentionTerms.Source source) {
        makeRoom(candidates.length);
        MentionTerms terms = source.take(right);
        leftSums[right] = terms.left();
        for (int i = candidates.length - 1; i >= 0 && candidates[i] > right; i--) {
            leftSums[candidates[i]] = source.peek(candidates[i]).left();
        }
        System.arraycopy(terms.right(), 0, rightSum, 0, rightSum.length);
        System.arraycopy(terms.alone(), 0, options.get(0).hidden, 0, rightSum.length);
        return scoreOptions(right, candidates);
    }

    private void makeRoom(int candidates) {
        int width = network.width();
        while (options.size() <= candidates) {
            options.add(new Option(new Features(), new Features(), new float[width], new float[width]));
        }
    }

    /** The mention's sums, and the hidden layer of option 0, must be ready. */
    private float[] scoreOptions(int right, int[] candidates) {
        float[] scores = new float[candidates.length + 1];
        Option alone = options.get(0);
        alone.path.clear().add(NEW);
        network.sumOutputs(alone.path, alone.output);
        scores[0] = Network.score(alone.hidden, alone.output);
        describeLinks(pair.all(right, candidates));
        for (int i = 1; i < scores.length; i++) {
            Option link = options.get(i);
            sum(leftSums[candidates[i - 1]], rightSum, link.hidden);
            addInputs(i);
            sumOutputs(i);
            scores[i] = Network.score(link.hidden, link.output);
        }
        return scores;
    }

    /** Fills the input features and the path of each link. */
    private void describeLinks(Pair[] pairs) {
        Features[] inputs = new Features[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            Option link = options.get(i + 1);
            inputs[i] = link.inputs.clear();
            int node = ROOT;
            link.path.clear().add(node);
            for (int level = 0; level < indicators.size(); level++) {
                node = child(node, indicators.get(level).valueOf(pairs[i]));
                link.path.add(node);
            }
        }
        templates.add(pairs, inputs);
    }

    /** A mention's links take few paths, so most can copy the output weights of an earlier one. */
    private void sumOutputs(int index) {
        Option link = options.get(index);
        int leaf = indicators.size();
        for (int i = index - 1; i > 0; i--) {
            Option earlier = options.get(i);
            if (earlier.path.get(leaf) == link.path.get(leaf)) {
                System.arraycopy(earlier.output, 0, link.output, 0, link.output.length);
                return;
            }
        }
        network.sumOutputs(link.path, link.output);
    }

    private static void sum(float[] left, float[] right, float[] hidden) {
        for (int k = 0; k < hidden.length; k++) {
            hidden[k] = left[k] + right[k];
        }
    }

    private void addInputs(int index) {
        Option option = options.get(index);
        for (int part = 0; part < evidence.size(); part++) {
            float[] terms = evidence.get(part).sum(index);
            float scale = evidenceScale();
            for (int k = 0; k < terms.length; k++) {
                option.hidden[part * terms.length + k] += scale * terms[k];
            }
        }
        network.addInputs(option.inputs, option.hidden);
    }

    /** The gradient at the terms that one network made of the evidence, given that at an option's hidden layer. */
    public float[] atEvidence(int part, float[] atHidden) {
        float[] gradient = new float[atHidden.length / evidence.size()];
        float scale = evidenceScale();
        for (int k = 0; k < gradient.length; k++) {
            gradient[k] = scale * atHidden[part * gradient.length + k];
        }
        return gradient;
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
