package org.arpent.bench;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.analysis.evidence.EncoderSettings;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;

/**
 * The speed of an English model over an encoder, from raw text, as ratios within this run: to its bare encoder, to
 * CoreNLP, and on two threads to one. Arguments: MODEL DATA.
 */
public final class AccurateSpeed {
    private static final List<Integer> OTHER_DEPTHS = List.of(6, 12);
    private static final int EVERY = 3;
    private static final int WARM_TEXTS = 3;
    private static final int LONG_TEXT = 40_000;
    private static final int LONG_ROUNDS = 2;

    private final Map<String, Long> nanoseconds = new LinkedHashMap<>();

    private AccurateSpeed() {}

    public static void main(String[] args)
            throws ReflectiveOperationException, InterruptedException, ExecutionException {
        Resolver resolver = Resolver.named(args[0]);
        Model model = Bundled.of(args[0]).orElseGet(() -> ModelFile.read(Path.of(args[0])));
        List<Document> texts = new Corpora(Path.of(args[1]))
                .read("en-gum/dev").stream().map(Annotated::document).toList();
        new AccurateSpeed()
                .oneThread(resolver, Objects.requireNonNull(model.encoder(), "the model has no encoder"), texts);
        String novel = new Corpora(Path.of(args[1]))
                .read("en-novels/dev/Emma.txt")
                .get(0)
                .document()
                .text();
        new AccurateSpeed().twoThreads(resolver, novel.substring(0, LONG_TEXT));
    }

    /** A machine's speed drifts, so the systems take turns on each text: every third one of GUM dev. */
    private void oneThread(Resolver resolver, EncoderSettings encoder, List<Document> texts)
            throws ReflectiveOperationException, InterruptedException, ExecutionException {
        Map<String, Consumer<Document>> systems = new LinkedHashMap<>();
        systems.put("Arpent", document -> resolver.resolve(document.text()));
        systems.put("Its encoder alone", document -> encoder.encode(document).forEach(window -> {}));
        for (int layers : OTHER_DEPTHS) {
            EncoderSettings other =
                    new EncoderSettings(encoder.id(), layers, encoder.windowing(), encoder.counterparts());
            systems.put(
                    "At " + layers + " layers",
                    document -> other.encode(document).forEach(window -> {}));
        }
        CoreNlp.load().ifPresent(rival -> systems.put("CoreNLP", document -> rival.accept(document.text())));
        for (int i = 0; i < WARM_TEXTS; i++) {
            Document warming = texts.get(EVERY * i + 1);
            systems.values().forEach(system -> system.accept(warming));
        }
        long words = 0;
        for (int i = 0; i < texts.size(); i += EVERY) {
            Document document = texts.get(i);
            words += document.words().size();
            for (Map.Entry<String, Consumer<Document>> system : systems.entrySet()) {
                time(system.getKey(), 1, () -> {
                    system.getValue().accept(document);
                    return document;
                });
            }
        }
        for (String name : systems.keySet()) {
            System.out.printf(
                    "%-18s %,6.0f words/s on one thread; Arpent has %.2f times that%n",
                    name, words * 1e9 / timeOf(name), timeOf(name) / timeOf("Arpent"));
        }
    }

    private void twoThreads(Resolver resolver, String text) throws InterruptedException, ExecutionException {
        Set<Resolution> results = new HashSet<>();
        for (int round = 0; round < LONG_ROUNDS; round++) {
            results.add(time("one", 1, () -> resolver.resolve(text)));
            results.add(time("two", 2, () -> resolver.resolve(text)));
        }
        System.out.printf(
                "One document of %,d words is %.2f times as fast on two threads, with %s output%n",
                results.iterator().next().document().words().size(),
                timeOf("one") / timeOf("two"),
                results.size() == 1 ? "the same" : "DIFFERENT");
    }

    private <T> T time(String name, int threads, Callable<T> job) throws InterruptedException, ExecutionException {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            // Waiting on the pool's own task would let this thread take part in it.
            FutureTask<T> task = new FutureTask<>(job);
            long start = System.nanoTime();
            pool.execute(task);
            T result = task.get();
            nanoseconds.merge(name, System.nanoTime() - start, Long::sum);
            return result;
        } finally {
            pool.shutdown();
        }
    }

    private double timeOf(String name) {
        return nanoseconds.getOrDefault(name, 0L);
    }
}
