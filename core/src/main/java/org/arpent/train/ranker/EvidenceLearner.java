package org.arpent.train.ranker;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Pass;
import org.arpent.learn.Vectors;
import org.arpent.learn.dense.Dropout;
import org.arpent.learn.dense.Layer;
import org.arpent.learn.dense.LayerLearner;
import org.arpent.resolution.link.ranker.EvidenceNetwork;
import org.arpent.resolution.link.ranker.EvidenceNetwork.Activations;
import org.arpent.resolution.link.ranker.EvidenceNetwork.Part;
import org.arpent.resolution.link.ranker.EvidenceScorer;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * An {@link EvidenceNetwork} in training. It collects the gradients that the ranker finds at its hidden layer, and
 * takes a step after so many mentions. A mention's activations may then be a few steps old, which saves
 * computing them again. For one thread.
 */
final class EvidenceLearner {
    private static final int UNITS = 256;
    private static final int KEY = 128;
    private static final int MOST_MENTIONS_PER_STEP = 256;
    // A small corpus takes smaller batches, so as to have enough steps to learn in.
    private static final int LEAST_STEPS_PER_PASS = 200;
    private static final float RATE = 0.0015f;
    private static final float MENTION_RATE = 0.00075f;
    private static final float COMPARISON_RATE = 0.003f;
    private static final float INPUT_DROPOUT = 0.3f;
    private static final float UNIT_DROPOUT = 0.2f;
    private static final float PAIR_DROPOUT = 0.1f;

    private final List<LayerLearner> layers = new ArrayList<>();
    private final EvidenceNetwork network;
    private final SplittableRandom random;
    private final int batch;
    // The gradients since the last step: at each mention's projections, and at the terms of each link.
    private final Map<Activations, Map<Part, float[]>> atMentions = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();
    private int mentions;

    private record Link(Activations left, Activations right, float[] product, float[] comparison, float[] gradient) {}

    /**
     * Starts at a network's weights, for a corpus of so many mentions.
     *
     * @param pace a factor on the rates of all layers
     */
    EvidenceLearner(EvidenceNetwork start, int corpusMentions, float pace, SplittableRandom random) {
        this.random = random;
        batch = Math.min(MOST_MENTIONS_PER_STEP, 1 + corpusMentions / LEAST_STEPS_PER_PASS);
        for (Part part : Part.values()) {
            float rate = part == Part.MENTION ? MENTION_RATE : part == Part.COMPARISON ? COMPARISON_RATE : RATE;
            layers.add(new LayerLearner(start.layer(part), Optimiser.dense(pace * rate)));
        }
        network = new EvidenceNetwork(layers.stream().map(LayerLearner::layer).toList());
    }

    /** A network with random weights, for a hidden layer of this width. */
    static EvidenceNetwork untrained(Encoder encoder, int width, SplittableRandom random) {
        return new EvidenceNetwork(Stream.of(Part.values())
                .map(part -> switch (part) {
                    case MENTION -> Layer.random(MentionEvidence.inputSize(encoder), UNITS, 1, random);
                    case LEFT, RIGHT, ALONE -> Layer.random(UNITS, width, 0.3f, random);
                    case KEY, QUERY -> Layer.random(UNITS, KEY, 1, random);
                    case PRODUCT -> Layer.random(KEY, width, 0.3f, random);
                    case COMPARISON -> Layer.random(MentionEvidence.comparisonSize(encoder), width, 0.5f, random);
                })
                .toList());
    }

    EvidenceScorer scorer(CandidateMentions text) {
        return new EvidenceScorer(
                network,
                text,
                Dropout.of(INPUT_DROPOUT, random),
                Dropout.of(UNIT_DROPOUT, random),
                Dropout.of(PAIR_DROPOUT, random));
    }

    /** Notes the gradient at the hidden layer of an option: 0 is a new entity, and i + 1 is candidate i. */
    void learn(EvidenceScorer.Options options, int option, float[] gradient) {
        Vectors.addScaled(gradient, 1, at(options.right(), option == 0 ? Part.ALONE : Part.RIGHT));
        if (option > 0) {
            Activations left = options.lefts().get(option - 1);
            Vectors.addScaled(gradient, 1, at(left, Part.LEFT));
            links.add(new Link(
                    left,
                    options.right(),
                    options.products()[option - 1],
                    options.comparisons()[option - 1],
                    gradient));
        }
    }

    private float[] at(Activations mention, Part part) {
        return atMentions
                .computeIfAbsent(mention, any -> new EnumMap<>(Part.class))
                .computeIfAbsent(part, any -> new float[network.layer(part).outputs()]);
    }

    /** Counts a mention as done, and takes a step if enough are. */
    void next() {
        if (++mentions % batch == 0) {
            backward();
            layers.forEach(LayerLearner::step);
        }
    }

    /** Takes the gradients that were collected back to the weights of every layer. */
    void backward() {
        backThroughLinks();
        backThroughMentions();
        links.clear();
        atMentions.clear();
    }

    private void backThroughLinks() {
        float[][] gradients = rows(links, Link::gradient);
        layer(Part.COMPARISON).addGradient(rows(links, Link::comparison), gradients);
        float[][] atProducts =
                new float[links.size()][network.layer(Part.PRODUCT).inputs()];
        layer(Part.PRODUCT).backward(rows(links, Link::product), gradients, atProducts);
        for (int i = 0; i < atProducts.length; i++) {
            Link link = links.get(i);
            Vectors.addProduct(atProducts[i], link.right.get(Part.QUERY), at(link.left, Part.KEY));
            Vectors.addProduct(atProducts[i], link.left.get(Part.KEY), at(link.right, Part.QUERY));
        }
    }

    private void backThroughMentions() {
        List<Activations> touched = List.copyOf(atMentions.keySet());
        float[][] units = rows(touched, Activations::units);
        float[][] atUnits =
                new float[touched.size()][network.layer(Part.MENTION).outputs()];
        for (Part part : EvidenceNetwork.PROJECTIONS) {
            layer(part).backward(units, rows(touched, mention -> at(mention, part)), atUnits);
        }
        // A dropped unit is 0, so it passes no gradient. Dropout's factor on the others is one that Adam ignores.
        float[][] inputs = rows(touched, Activations::input);
        LayerLearner.rectified(
                        new Pass<>(units, gradients -> layer(Part.MENTION).addGradient(inputs, gradients)))
                .backward(atUnits);
    }

    private static <T> float[][] rows(List<T> items, Function<T, float[]> row) {
        return items.stream().map(row).toArray(float[][]::new);
    }

    LayerLearner layer(Part part) {
        return layers.get(part.ordinal());
    }

    /** Adds the present weights to the average. */
    void snapshot() {
        layers.forEach(LayerLearner::snapshot);
    }

    EvidenceNetwork average() {
        return new EvidenceNetwork(layers.stream().map(LayerLearner::average).toList());
    }
}
