package org.arpent.train.detector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.evidence.WordScaling;
import org.arpent.analysis.evidence.WordVector;
import org.arpent.analysis.tree.Parse;
import org.arpent.learn.LinearLearner;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.detect.EncoderDetector;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.AnalysedDocument.Gold;
import org.arpent.train.data.Detectors;
import org.arpent.train.detector.EncoderDetectorLearner.Example;

/**
 * Trains an {@link EncoderDetector}. Each of its networks leaves out one fold of the documents. Alone, it is the
 * held-out detector for that fold, and together they are the model's.
 */
public final class EncoderDetectorTraining {
    private static final int FOLDS = 3;

    private EncoderDetectorTraining() {}

    /**
     * Learns heads and boundaries from the corpus, and entity types from whatever has them.
     *
     * @param corpus every analysis of every document
     * @param typed the corpus again, or other documents from which to learn entity types
     */
    public static Detectors train(
            List<AnalysedDocument> corpus, List<AnalysedDocument> typed, long seed, Progress progress) {
        List<String> labels = Detectors.labels(typed);
        List<List<AnalysedDocument>> documents = new ArrayList<>(bySource(corpus));
        int withSpans = documents.size();
        WordScaling scaling = WordScaling.measure(documents.stream()
                .map(versions -> versions.get(0))
                .filter(document -> document.text().parse().size() > 0)
                .map(document -> document.text().encoded())
                .toList());
        if (!typed.equals(corpus)) {
            typed.forEach(document -> documents.add(List.of(document)));
        }
        List<List<List<Example>>> sentences = IntStream.range(0, documents.size())
                .parallel()
                .mapToObj(i -> sentences(documents.get(i), scaling, i < withSpans))
                .toList();
        boolean divisible = IntStream.range(0, withSpans)
                        .filter(i -> !sentences.get(i).isEmpty())
                        .map(i -> i % FOLDS)
                        .distinct()
                        .count()
                == FOLDS;
        int folds = divisible ? FOLDS : 1;
        AtomicInteger done = new AtomicInteger();
        List<EncoderDetectorLearner> learners = IntStream.range(0, folds)
                .parallel()
                .mapToObj(fold -> {
                    SplittableRandom random = new SplittableRandom(seed * FOLDS + fold);
                    EncoderDetectorLearner learner = new EncoderDetectorLearner(
                            EncoderDetectorLearner.untrained(scaling, labels, random), 1, random);
                    learner.train(
                            IntStream.range(0, sentences.size())
                                    .filter(i -> folds == 1 || i % folds != fold)
                                    .boxed()
                                    .flatMap(i -> sentences.get(i).stream())
                                    .toList(),
                            () -> progress.report(
                                    "mentions", done.incrementAndGet(), (long) folds * EncoderDetectorLearner.PASSES));
                    return learner;
                })
                .toList();
        return new Detectors(
                joined(learners, scaling, labels),
                learners.stream()
                        .map(learner -> joined(List.of(learner), scaling, labels))
                        .toList());
    }

    /** The versions of each document, in the order of the corpus. */
    static List<List<AnalysedDocument>> bySource(List<AnalysedDocument> corpus) {
        return List.copyOf(corpus.stream()
                .collect(Collectors.groupingBy(AnalysedDocument::source, TreeMap::new, Collectors.toList()))
                .values());
    }

    private static MentionDetector joined(
            List<EncoderDetectorLearner> learners, WordScaling scaling, List<String> labels) {
        return new EncoderDetector(
                scaling,
                learners.stream().map(EncoderDetectorLearner::average).toList(),
                mean(learners.stream().map(learner -> learner.heads)),
                mean(learners.stream().map(learner -> learner.edges)),
                labels);
    }

    private static Weights mean(Stream<LinearLearner> models) {
        List<Weights> tables = models.map(model -> model.toWeights(0)).toList();
        return Weights.weightedSum(tables, table -> 1.0 / tables.size(), MentionDetector.RESOLUTION);
    }

    /** A document's sentences, each in all the versions. These share their words, and so their vectors. */
    static List<List<Example>> sentences(List<AnalysedDocument> versions, WordScaling scaling, boolean spans) {
        List<Map<Integer, Gold>> gold =
                versions.stream().map(AnalysedDocument::bySlot).toList();
        Parse parse = versions.get(0).text().parse();
        List<List<Example>> sentences = new ArrayList<>();
        versions.get(0).text().encoded().forEach(window -> {
            WordVector[] words = scaling.apply(window);
            for (int word = window.start(); word < window.end(); word = parse.sentenceEnd(word)) {
                int start = word;
                WordVector[] own = Arrays.copyOfRange(
                        words, word - window.start(), Math.min(window.end(), parse.sentenceEnd(word)) - window.start());
                sentences.add(IntStream.range(0, versions.size())
                        .mapToObj(i -> new Example(versions.get(i).text(), start, own, gold.get(i), spans))
                        .toList());
            }
        });
        return sentences;
    }
}
