package org.arpent.train.detector;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.learn.Choice;
import org.arpent.learn.ChoiceLearner;
import org.arpent.learn.LinearLearner;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.detect.LinearDetector;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.resolution.mention.detect.TypeHints;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.Detectors;
import org.arpent.train.detector.LinearDetectorTraining.Examples;

/** Adapts a {@link LinearDetector} to a corpus, by learning a change to each of its tables. */
public final class LinearDetectorAdaptation {
    private static final int PASSES = 4;
    private static final Optimiser OPTIMISER = new Optimiser(0.18f, 0.1f);

    /** One of the base's tables, and the change to it that some documents ask for. */
    private record Table(Weights base, Weights change) {
        Weights at(double share) {
            return Weights.weightedSum(List.of(base, change), i -> i == 0 ? 1 : share, MentionDetector.RESOLUTION);
        }
    }

    private LinearDetectorAdaptation() {}

    /**
     * Learns from the corpus, and from all but each fold of it.
     *
     * @return for a share from 0 to 1, the detectors that take so much of the change in heads and boundaries
     */
    public static DoubleFunction<Detectors> of(
            LinearDetector base, List<AnalysedDocument> corpus, int folds, long seed) {
        TypeMapping mapping = TypeMapping.of(base.labels(), corpus);
        Weights types = mapping.labels().isEmpty() ? base.types() : base.types().columns(mapping.columns());
        // A base that was itself adapted has weights for its own hints.
        TypeHints hints = base.hints().isEmpty() ? new TypeHints(base.types()) : base.hints();
        List<Examples> all = LinearDetectorTraining.examples(corpus, corpus, mapping.labels(), hints).parallelStream()
                .map(each -> new Examples(
                        each.source(),
                        after(base.heads(), each.heads()),
                        after(base.edges(), each.edges()),
                        after(types, each.types())))
                .toList();
        List<DoubleFunction<MentionDetector>> detectors = IntStream.range(-1, folds)
                .parallel()
                .<DoubleFunction<MentionDetector>>mapToObj(fold -> {
                    List<Examples> kept = all.stream()
                            .filter(each -> fold < 0 || each.source() % folds != fold)
                            .toList();
                    Table heads = learn(base.heads(), kept, Examples::heads, seed);
                    Table edges = learn(base.edges(), kept, Examples::edges, seed);
                    Weights typed = learn(types, kept, Examples::types, seed).at(1);
                    return share ->
                            new LinearDetector(heads.at(share), edges.at(share), typed, mapping.labels(), hints);
                })
                .toList();
        return share -> {
            List<MentionDetector> moved =
                    detectors.parallelStream().map(each -> each.apply(share)).toList();
            return new Detectors(moved.get(0), moved.subList(1, moved.size()));
        };
    }

    private static List<Choice> after(Weights base, List<Choice> choices) {
        return choices.stream().map(choice -> choice.after(base)).toList();
    }

    private static Table learn(
            Weights base, List<Examples> examples, Function<Examples, List<Choice>> task, long seed) {
        List<Choice> choices =
                examples.stream().flatMap(each -> task.apply(each).stream()).toList();
        LinearLearner change = new LinearLearner(base.width(), OPTIMISER);
        Random random = new Random(seed);
        for (int pass = 0; pass < PASSES; pass++) {
            ChoiceLearner.read(change, choices, random);
        }
        return new Table(base, change.toWeights(0));
    }
}
