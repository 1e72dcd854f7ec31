package org.arpent.pairwise.train;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.arpent.inspect.Node;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.PairwiseSettings.Cut;
import org.arpent.pairwise.PairwiseSettings.Shape;
import org.arpent.pairwise.hierarchy.Cuts;
import org.arpent.pairwise.hierarchy.Hierarchy;
import org.arpent.pairwise.hierarchy.HierarchyTrainer;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.pairwise.hierarchy.Ratio;
import org.arpent.pairwise.model.Anaphoricity;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.Pair;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.DevSet;
import org.arpent.train.data.LabelledCandidates;
import org.arpent.train.data.TrainingOptions;

/** The pairs of a corpus, read once, from which any number of pairwise models can be learned. Thread-safe. */
public final class PairwiseTraining {
    /** The sequence that Lassalle and Denis often found best. */
    private static final List<String> SEQUENCE =
            List.of("right-type", "left-type", "same-sentence", "right-entity-type");

    private static final int WINDOW = 50;
    private static final int GROWN_DEPTH = 4;
    private static final List<Float> LINK_BIASES = List.of(0f, 0.2f, -0.2f, 0.4f, -0.4f, 0.6f, -0.6f, 0.8f);

    private final Candidates.Window window;
    private final Anaphoricity anaphoricity;
    private final HierarchyTrainer<Pair> grower;

    /**
     * Learns the anaphoricity detector and reads the pairs. The settings' shape and cut play no part yet.
     *
     * @param indicators all that the models may use
     * @param window how many of the nearest mentions each is paired with
     */
    public PairwiseTraining(
            List<LabelledCandidates> labelledDocuments,
            List<Indicator<Pair>> indicators,
            int window,
            PairwiseSettings settings,
            long seed) {
        this.window = new Candidates.Window(window, window, window);
        AnaphoricityTraining detection = AnaphoricityTraining.of(labelledDocuments, settings, seed);
        anaphoricity = detection.detector();
        grower = new HierarchyTrainer<>(
                new PairExamples(labelledDocuments, this.window, settings.sampling())
                        .read(indicators, detection.heldOut())
                        .shuffle(seed),
                AnaphoricityTraining.learning(settings));
    }

    /**
     * Learns the model of a recipe. Dev sets its link bias.
     *
     * @param documents the versions of each document, of which it reads the first
     */
    public static Pairwise train(
            List<List<LabelledCandidates>> documents, TrainingOptions options, DevSet dev, Progress progress) {
        PairwiseSettings settings = options.pairwise();
        List<Indicator<Pair>> indicators = options.indicators().isEmpty() && settings.shape() == Shape.GROWN
                ? Indicators.ALL
                : Indicators.named(options.indicators().isEmpty() ? SEQUENCE : options.indicators());
        progress.report("pairs", 0, 1);
        List<LabelledCandidates> labelledDocuments =
                documents.stream().map(versions -> versions.get(0)).toList();
        PairwiseTraining training =
                new PairwiseTraining(labelledDocuments, indicators, WINDOW, settings, options.seed());
        progress.report("pairs", 1, 1);
        Pairwise model = training.model(settings.shape(), indicators, settings.cut(), progress);
        Pairwise best = model;
        double highest = -1;
        for (float linkBias : dev.labelledDocuments().isEmpty() ? List.<Float>of() : LINK_BIASES) {
            double score =
                    dev.score(model.withLinkBias(linkBias), Decoding.BEST_FIRST).conll();
            if (score > highest) {
                highest = score;
                best = model.withLinkBias(linkBias);
            }
        }
        return best;
    }

    /** How many pairs it learns from. */
    public int pairs() {
        return grower.size();
    }

    /** A model of this shape. The sequence counts only for a product. */
    public Pairwise model(Shape shape, List<Indicator<Pair>> sequence, Cut cut, Progress progress) {
        int depth = shape == Shape.PRODUCT ? sequence.size() : shape == Shape.GROWN ? GROWN_DEPTH : 0;
        long total = (depth + 1L) * pairs() + 1;
        AtomicLong done = new AtomicLong();
        LongConsumer trained = rows -> progress.report("links", done.addAndGet(rows), total);
        trained.accept(0);
        Hierarchy<Pair> whole =
                switch (shape) {
                    case PRODUCT -> grower.product(sequence, trained);
                    case GROWN -> grower.grown(depth, trained);
                    case SINGLE -> grower.product(List.of(), trained);
                    case POLYNOMIAL -> grower.quadratic(trained);
                };
        progress.report("links", total, total);
        return new Pairwise(
                FeatureSet.PAPER,
                window,
                anaphoricity,
                whole.cut(tree -> cut(tree, cut)),
                shape == Shape.POLYNOMIAL,
                0);
    }

    private static Node cut(Node tree, Cut cut) {
        return switch (cut) {
            case GREEDY -> Cuts.greedy(tree);
            case EXACT -> Cuts.exact(tree, Ratio.F1);
            case PRECISION -> Cuts.exact(tree, Ratio.PRECISION);
            case RECALL -> Cuts.exact(tree, Ratio.RECALL);
            case NONE -> tree;
        };
    }
}
