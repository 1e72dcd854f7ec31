package org.arpent.bench;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.arpent.support.parallel.Helpers;

/** Words a second from raw text to entities, warm, and as ratios within this run. Argument: DATA. */
public final class Throughput {
    private static final int WARM_ROUNDS = 8;
    private static final int ROUNDS = 15;
    private static final int CORENLP_WARM_TEXTS = 3;

    private Throughput() {}

    public static void main(String[] args)
            throws ReflectiveOperationException, InterruptedException, ExecutionException {
        List<Document> english = documents(Path.of(args[0], "en-gum/dev"));
        List<Document> french = documents(Path.of(args[0], "fr-democrat/dev"));
        Meter one = new Meter(Resolver.bundled("en")::resolve, 1);
        Meter two = new Meter(Resolver.bundled("en")::resolve, 2);
        Meter fr = new Meter(Resolver.bundled("fr")::resolve, 1);
        Optional<Meter> rival = CoreNlp.load().map(system -> new Meter(system, 1));
        if (rival.isPresent()) {
            rival.get().run(english.subList(0, CORENLP_WARM_TEXTS), false);
        }
        // A machine's speed drifts, so all take turns. In a round, Arpent reads every text and CoreNLP its next few.
        for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
            one.run(english, round >= 0);
            two.run(english, round >= 0);
            fr.run(french, round >= 0);
            if (rival.isPresent() && round >= 0) {
                int size = english.size();
                rival.get().run(english.subList(round * size / ROUNDS, (round + 1) * size / ROUNDS), true);
            }
        }
        System.out.printf("English, one thread   %,9.0f words/s%n", one.speed());
        System.out.printf(
                "English, two threads  %,9.0f words/s, %.2f times one%n", two.speed(), two.speed() / one.speed());
        System.out.printf(
                "French, one thread    %,9.0f words/s, %.2f times English%n", fr.speed(), fr.speed() / one.speed());
        rival.ifPresent(meter -> System.out.printf(
                "CoreNLP, one thread   %,9.0f words/s; Arpent is %.0f times as fast%n",
                meter.speed(), one.speed() / meter.speed()));
    }

    private static List<Document> documents(Path corpus) {
        return Corpus.read(corpus).stream().map(Annotated::document).toList();
    }

    /** The words that a system has read in its timed runs, and their time. */
    private static final class Meter {
        private final Consumer<String> system;
        private final int threads;
        private long words;
        private long nanoseconds;

        Meter(Consumer<String> system, int threads) {
            this.system = system;
            this.threads = threads;
        }

        void run(List<Document> documents, boolean timed) throws InterruptedException, ExecutionException {
            ExecutorService pool = Executors.newFixedThreadPool(threads);
            try {
                long start = System.nanoTime();
                List<Future<?>> tasks = new ArrayList<>();
                documents.forEach(document ->
                        tasks.add(pool.submit(() -> Helpers.without(() -> system.accept(document.text())))));
                for (Future<?> task : tasks) {
                    task.get();
                }
                if (timed) {
                    nanoseconds += System.nanoTime() - start;
                    documents.forEach(document -> words += document.words().size());
                }
            } finally {
                pool.shutdown();
            }
        }

        double speed() {
            return words * 1e9 / nanoseconds;
        }
    }
}
