package org.arpent.train.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.learn.Features;
import org.arpent.learn.LogLinear;
import org.arpent.learn.LogLinear.Example;
import org.arpent.learn.Weights;
import org.arpent.mention.detect.Boundary;
import org.arpent.mention.detect.HeadFeatures;
import org.arpent.mention.detect.LinearDetector;
import org.arpent.mention.detect.MentionDetector;
import org.arpent.progress.Progress;
import org.arpent.text.AnalysedText;
import org.arpent.text.tree.Parse;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.AnalysedDocument.Gold;

/** Trains a {@link LinearDetector}, and one more for each fold of the documents. */
public final class LinearDetectorTraining {
    private static final int FOLDS = 4;

    private static final int[] NO_FEATURES = {};

    private record Examples(int source, List<Example> heads, List<Example> edges, List<Example> types) {}

    private LinearDetectorTraining() {}

    /**
     * Learns heads and bounds from the corpus's samples.
     *
     * @param typed the samples from which to learn entity types
     */
    public static Detectors train(
            List<AnalysedDocument> corpus, List<AnalysedDocument> typed, long seed, Progress progress) {
        List<String> labels = Detectors.labels(typed);
        List<Examples> all = new ArrayList<>(
                corpus.parallelStream().map(LinearDetectorTraining::spans).toList());
        all.addAll(typed.parallelStream().map(sample -> types(sample, labels)).toList());
        boolean divisible =
                corpus.stream().map(AnalysedDocument::source).distinct().count() >= FOLDS;
        int count = divisible ? FOLDS + 1 : 1;
        AtomicInteger done = new AtomicInteger();
        progress.report("mentions", 0, count);
        List<MentionDetector> detectors = IntStream.range(-1, count - 1)
                .parallel()
                .mapToObj(fold -> {
                    List<Examples> part =
                            all.stream().filter(e -> e.source() % FOLDS != fold).toList();
                    MentionDetector detector = new LinearDetector(
                            learn(part, Examples::heads, 1, seed),
                            learn(part, Examples::edges, 1, seed),
                            learn(part, Examples::types, Math.max(1, labels.size()), seed),
                            labels);
                    progress.report("mentions", done.incrementAndGet(), count);
                    return detector;
                })
                .toList();
        return new Detectors(detectors.get(0), detectors.subList(1, count));
    }

    private static Weights learn(List<Examples> part, Function<Examples, List<Example>> task, int width, long seed) {
        return LogLinear.train(
                part.stream().flatMap(examples -> task.apply(examples).stream()).toList(), width, seed);
    }

    private static Examples spans(AnalysedDocument sample) {
        AnalysedText text = sample.text();
        Features features = new Features();
        Map<Integer, Gold> slots = sample.bySlot();
        Examples examples = new Examples(sample.source(), new ArrayList<>(), new ArrayList<>(), List.of());
        for (int word = 0; word < text.parse().size(); word++) {
            for (boolean coordination : new boolean[] {false, true}) {
                if (HeadFeatures.mayHead(text.parse(), word, coordination)) {
                    Gold gold = slots.get(Gold.slot(word, coordination));
                    int[][] alternatives = {
                        NO_FEATURES,
                        HeadFeatures.ofMention(text, word, coordination, features)
                                .toArray()
                    };
                    examples.heads().add(new Example(alternatives, gold == null ? 0 : 1, 0));
                    if (gold != null) {
                        addEdge(text.parse(), gold, Boundary.FIRST, gold.span().start(), examples.edges());
                        addEdge(text.parse(), gold, Boundary.LAST, gold.span().end() - 1, examples.edges());
                    }
                }
            }
        }
        return examples;
    }

    private static void addEdge(Parse parse, Gold gold, Boundary edge, int outermost, List<Example> examples) {
        int[] options = edge.options(parse, gold.head(), gold.coordination());
        int right = IntStream.range(0, options.length)
                .filter(i -> options[i] == outermost)
                .findFirst()
                .orElse(-1);
        if (right >= 0 && options.length > 1) {
            Features features = new Features();
            int[][] alternatives = IntStream.of(options)
                    .mapToObj(word -> edge.features(parse, gold.head(), gold.coordination(), word, features)
                            .toArray())
                    .toArray(int[][]::new);
            examples.add(new Example(alternatives, right, 0));
        }
    }

    private static Examples types(AnalysedDocument sample, List<String> labels) {
        Features features = new Features();
        List<Example> types = sample.mentions().stream()
                .filter(gold -> labels.contains(gold.type()))
                .map(gold -> new Example(
                        new int[][] {
                            HeadFeatures.ofType(sample.text(), gold.head(), features)
                                    .toArray()
                        },
                        0,
                        labels.indexOf(gold.type())))
                .toList();
        return new Examples(sample.source(), List.of(), List.of(), types);
    }
}
