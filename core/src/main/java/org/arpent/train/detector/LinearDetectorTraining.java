package org.arpent.train.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.learn.Choice;
import org.arpent.learn.ChoiceLearner;
import org.arpent.learn.Features;
import org.arpent.learn.LinearLearner;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.detect.Boundary;
import org.arpent.resolution.mention.detect.ClusterFeatures;
import org.arpent.resolution.mention.detect.LinearDetector;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.resolution.mention.detect.TypeHints;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.AnalysedDocument.Gold;
import org.arpent.train.data.Detectors;

/** Trains a {@link LinearDetector}, and one more for each fold of the documents. */
public final class LinearDetectorTraining {
    private static final int PASSES = 4;
    private static final int FOLDS = 4;
    // With much model-labelled text, half of it already makes a detector nearly as good as the whole.
    private static final int FOLDS_IF_TAUGHT = 2;
    // The most features of each table, so that more text does not make a larger model.
    private static final int MOST_OF_HEADS = 200_000;
    private static final int MOST_OF_EDGES = 120_000;
    private static final int MOST_OF_TYPES = 60_000;

    /** The choices that one document teaches. */
    record Examples(int source, List<Choice> heads, List<Choice> edges, List<Choice> types) {}

    /** What one detector learns from. */
    private record Part(List<Examples> own, List<Examples> taught, long seed) {
        /** Model-labelled examples are read in the earlier passes only, so that the others have the last word. */
        Weights learn(Function<Examples, List<Choice>> task, int width, int mostFeatures) {
            LinearLearner model = new LinearLearner(width, ChoiceLearner.ONLINE);
            Random random = new Random(seed);
            List<Examples> all = Stream.concat(own.stream(), taught.stream()).toList();
            for (int pass = 0; pass < PASSES; pass++) {
                ChoiceLearner.read(model, of(pass < PASSES / 2 ? all : own, task), random);
            }
            return taught.isEmpty()
                    ? model.toWeights(MentionDetector.RESOLUTION)
                    : model.toWeights(MentionDetector.RESOLUTION, mostFeatures);
        }

        private static List<Choice> of(List<Examples> all, Function<Examples, List<Choice>> task) {
            return all.stream()
                    .flatMap(examples -> task.apply(examples).stream())
                    .toList();
        }
    }

    private LinearDetectorTraining() {}

    /**
     * Learns heads and bounds from the corpus's documents.
     *
     * @param typed the documents from which to learn entity types
     * @param taught model-labelled documents, which teach all three
     */
    public static Detectors train(
            List<AnalysedDocument> corpus,
            List<AnalysedDocument> typed,
            List<AnalysedDocument> taught,
            long seed,
            Progress progress) {
        List<String> labels =
                Detectors.labels(Stream.concat(typed.stream(), taught.stream()).toList());
        List<Examples> own = examples(corpus, typed, labels, TypeHints.NONE);
        List<Examples> others = examples(taught, taught, labels, TypeHints.NONE);
        int folds = mentions(taught) > 2 * mentions(corpus) ? FOLDS_IF_TAUGHT : FOLDS;
        boolean divisible =
                corpus.stream().map(AnalysedDocument::source).distinct().count() >= folds;
        int count = divisible ? folds + 1 : 1;
        AtomicInteger done = new AtomicInteger();
        progress.report("mentions", 0, count);
        List<MentionDetector> detectors = IntStream.range(-1, count - 1)
                .parallel()
                .mapToObj(fold -> {
                    Predicate<Examples> kept = examples -> examples.source() % folds != fold;
                    Part part = new Part(
                            own.stream().filter(kept).toList(),
                            others.stream().filter(kept).toList(),
                            seed);
                    MentionDetector detector = new LinearDetector(
                            part.learn(Examples::heads, 1, MOST_OF_HEADS),
                            part.learn(Examples::edges, 1, MOST_OF_EDGES),
                            part.learn(Examples::types, Math.max(1, labels.size()), MOST_OF_TYPES),
                            labels,
                            TypeHints.NONE);
                    progress.report("mentions", done.incrementAndGet(), count);
                    return detector;
                })
                .toList();
        return new Detectors(detectors.get(0), detectors.subList(1, count));
    }

    private static long mentions(List<AnalysedDocument> documents) {
        return documents.stream()
                .mapToLong(document -> document.mentions().size())
                .sum();
    }

    static List<Examples> examples(
            List<AnalysedDocument> marked, List<AnalysedDocument> typed, List<String> labels, TypeHints hints) {
        List<Examples> all = new ArrayList<>(
                marked.parallelStream().map(document -> spans(document, hints)).toList());
        all.addAll(
                typed.parallelStream().map(document -> types(document, labels)).toList());
        return all;
    }

    private static Examples spans(AnalysedDocument document, TypeHints hints) {
        AnalysedText text = document.text();
        Features features = new Features();
        Map<Integer, Gold> slots = document.bySlot();
        Examples examples = new Examples(document.source(), new ArrayList<>(), new ArrayList<>(), List.of());
        for (int word = 0; word < text.parse().size(); word++) {
            for (boolean coordination : new boolean[] {false, true}) {
                if (ClusterFeatures.mayHead(text, word, coordination)) {
                    Gold gold = slots.get(Gold.slot(word, coordination));
                    int[] active =
                            hints.ofMention(text, word, coordination, features).toArray();
                    examples.heads().add(Choice.whether(active, gold != null));
                    if (gold != null) {
                        addEdge(text.parse(), gold, Boundary.FIRST, gold.span().start(), examples.edges());
                        addEdge(text.parse(), gold, Boundary.LAST, gold.span().end() - 1, examples.edges());
                    }
                }
            }
        }
        return examples;
    }

    private static void addEdge(Parse parse, Gold gold, Boundary edge, int outermost, List<Choice> examples) {
        int[] options = edge.options(parse, gold.head(), gold.coordination());
        if (options.length > 1 && IntStream.of(options).anyMatch(word -> word == outermost)) {
            Features features = new Features();
            int[][] alternatives = IntStream.of(options)
                    .mapToObj(word -> edge.features(parse, gold.head(), gold.coordination(), word, features)
                            .toArray())
                    .toArray(int[][]::new);
            examples.add(Choice.among(alternatives, i -> options[i] == outermost));
        }
    }

    private static Examples types(AnalysedDocument document, List<String> labels) {
        Features features = new Features();
        List<Choice> types = document.mentions().stream()
                .filter(gold -> labels.contains(gold.type()))
                .map(gold -> Choice.ofLabel(
                        ClusterFeatures.ofType(document.text(), gold.head(), features)
                                .toArray(),
                        labels.indexOf(gold.type()),
                        labels.size()))
                .toList();
        return new Examples(document.source(), List.of(), List.of(), types);
    }
}
