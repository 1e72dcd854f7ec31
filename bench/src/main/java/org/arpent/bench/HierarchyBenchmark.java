package org.arpent.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.arpent.format.Corpus;
import org.arpent.model.Bundled;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.pairwise.train.GoldMentions;
import org.arpent.pairwise.train.PairwiseTraining;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.Pair;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.LabelledCandidates;

/**
 * Shows how the time to learn and cut a hierarchy grows with the corpus, from an eighth of its documents to all of
 * them. The argument is an English corpus.
 */
public final class HierarchyBenchmark {
    private static final int WINDOW = 500;
    private static final List<Indicator<Pair>> SEQUENCE =
            Indicators.named(List.of("right-type", "left-type", "same-sentence", "right-entity-type"));

    private HierarchyBenchmark() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("usage: bench/run HierarchyBenchmark CORPUS");
            System.exit(2);
        }
        List<LabelledCandidates> labelledDocuments = GoldMentions.of(Corpus.read(Path.of(args[0])), Bundled.of("en"));
        learn(share(labelledDocuments, 8)); // warms the compiler
        System.out.printf("%9s %9s %11s %8s %18s%n", "documents", "words", "pairs", "CPU s", "s / million pairs");
        for (int step = 8; step >= 1; step /= 2) {
            List<LabelledCandidates> share = share(labelledDocuments, step);
            double start = cpuSeconds();
            int pairs = learn(share);
            double seconds = cpuSeconds() - start;
            int words = share.stream()
                    .mapToInt(labelled -> labelled.mentions().parse().size())
                    .sum();
            System.out.printf(
                    Locale.ROOT,
                    "%9d %,9d %,11d %8.1f %18.1f%n",
                    share.size(),
                    words,
                    pairs,
                    seconds,
                    1e6 * seconds / pairs);
        }
    }

    private static List<LabelledCandidates> share(List<LabelledCandidates> labelledDocuments, int step) {
        return IntStream.iterate(0, i -> i < labelledDocuments.size(), i -> i + step)
                .mapToObj(labelledDocuments::get)
                .toList();
    }

    private static int learn(List<LabelledCandidates> labelledDocuments) {
        PairwiseSettings settings = PairwiseSettings.DEFAULT;
        PairwiseTraining training = new PairwiseTraining(labelledDocuments, SEQUENCE, WINDOW, settings, 1);
        training.model(settings.shape(), SEQUENCE, settings.cut(), Progress.NONE);
        return training.pairs();
    }

    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1000.0;
    }
}
