package org.arpent.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.model.Bundled;

/** Words a second from raw text to entities, warm, and as ratios within this run. Argument: DATA. */
public final class Throughput {
    private static final int WARM_ROUNDS = 8;
    private static final int ROUNDS = 9;
    private static final int CORENLP_WARM_TEXTS = 3;

    private Throughput() {}

    public static void main(String[] args)
            throws ReflectiveOperationException, InterruptedException, ExecutionException {
        List<Document> english = documents(Path.of(args[0], "en-gum/dev"));
        List<Document> french = documents(Path.of(args[0], "fr-democrat/dev"));
        boolean hasFrench = Bundled.languages().contains("fr");
        Consumer<String> en = Resolver.bundled("en")::resolve;
        double[][] speeds = new double[3][ROUNDS];
        // The rounds are interleaved, so that a noisy moment weighs on all three alike.
        for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
            speeds[0][Math.max(0, round)] = speed(english, en, 1);
            speeds[1][Math.max(0, round)] = speed(english, en, 2);
            speeds[2][Math.max(0, round)] = hasFrench ? speed(french, Resolver.bundled("fr")::resolve, 1) : 0;
        }
        double one = median(speeds[0]);
        System.out.printf("English, one thread   %,9.0f words/s%n", one);
        System.out.printf(
                "English, two threads  %,9.0f words/s, %.2f times one%n", median(speeds[1]), median(speeds[1]) / one);
        if (hasFrench) {
            System.out.printf(
                    "French, one thread    %,9.0f words/s, %.2f times English%n",
                    median(speeds[2]), median(speeds[2]) / one);
        }
        Optional<Consumer<String>> rival = CoreNlp.load();
        if (rival.isPresent()) {
            speed(english.subList(0, CORENLP_WARM_TEXTS), rival.get(), 1);
            double theirs = speed(english, rival.get(), 1);
            System.out.printf(
                    "CoreNLP, one thread   %,9.0f words/s; Arpent is %.0f times as fast%n", theirs, one / theirs);
        }
    }

    private static List<Document> documents(Path corpus) {
        return Corpus.read(corpus).stream().map(Annotated::document).toList();
    }

    private static double speed(List<Document> documents, Consumer<String> system, int threads)
            throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            long start = System.nanoTime();
            List<Future<?>> tasks = new ArrayList<>();
            documents.forEach(document -> tasks.add(pool.submit(() -> system.accept(document.text()))));
            for (Future<?> task : tasks) {
                task.get();
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            return documents.stream()
                            .mapToInt(document -> document.words().size())
                            .sum()
                    / seconds;
        } finally {
            pool.shutdown();
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
