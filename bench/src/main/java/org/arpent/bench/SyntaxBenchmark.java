package org.arpent.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.support.parallel.Helpers;
import org.arpent.support.progress.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Trains an annotator, and measures its accuracy, size and speed. */
@Command(name = "syntax-benchmark", mixinStandardHelpOptions = true)
public final class SyntaxBenchmark implements Callable<Integer> {
    private static final int ROUNDS = 8;
    private static final Pattern SEPARATOR = Pattern.compile("\\P{L}+");

    @Option(names = "--train", arity = "1..*", description = "Treebanks to learn from.")
    private List<Path> train = new ArrayList<>();

    @Option(names = "--dev", arity = "1..*", description = "Treebanks to score on, each by itself.")
    private List<Path> dev = new ArrayList<>();

    @Option(names = "--model", description = "A folder to save the entries in or, without --train, to read them from.")
    private @Nullable Path model;

    @Option(names = "--jackknife", description = "Score the held-out syntax of the training data instead.")
    private boolean jackknife;

    public static void main(String[] args) {
        System.exit(new CommandLine(new SyntaxBenchmark()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        if (jackknife) {
            List<Document> gold = read(train);
            List<Document> heldOut = timed("jackknifing", () -> Annotator.jackknife(gold, List.of(), 1, Progress.NONE));
            System.out.println("held out: " + score(gold, heldOut));
            return 0;
        }
        Map<String, byte[]> entries = entries();
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(compressed)) {
            for (byte[] entry : entries.values()) {
                out.write(entry);
            }
        }
        print("%.1f MB compressed", compressed.size() / 1e6);
        long before = heapInUse();
        Annotator annotator = timed("loading", () -> Annotator.read(entries));
        if (train.isEmpty()) {
            // After training, the collector is still giving memory back.
            print("%.0f MB of heap", (heapInUse() - before) / 1e6);
        }
        for (Path path : dev) {
            evaluate(annotator, path);
        }
        return 0;
    }

    private Map<String, byte[]> entries() throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        if (model != null && train.isEmpty()) {
            try (Stream<Path> files = Files.list(model)) {
                for (Path file : files.toList()) {
                    entries.put(file.getFileName().toString(), Files.readAllBytes(file));
                }
            }
            return entries;
        }
        List<Document> treebank = read(train);
        entries.putAll(timed("training", () -> Annotator.train(treebank, 1, Progress.NONE))
                .entries());
        if (model != null) {
            Files.createDirectories(model);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                Files.write(model.resolve(entry.getKey()), entry.getValue());
            }
        }
        return entries;
    }

    private static void evaluate(Annotator annotator, Path path) {
        List<Document> gold = read(List.of(path));
        List<Document> raw = gold.stream()
                .map(document -> Document.of(document.id(), document.text()))
                .toList();
        List<Document> bare = gold.stream().map(Document::withoutSyntax).toList();
        System.out.println(path);
        System.out.println("  from words: " + score(gold, annotate(annotator, bare)));
        System.out.println("  from text:  " + score(gold, annotate(annotator, raw)));
        int words = gold.stream().mapToInt(document -> document.words().size()).sum();
        double seconds = fastest(raw, document -> Helpers.without(() -> annotator.annotate(document, warning -> {})));
        print(
                "  %.0f words/s from text, in %.0f times the time of splitting it with a regular expression",
                words / seconds,
                seconds
                        / fastest(
                                raw,
                                document ->
                                        SEPARATOR.splitAsStream(document.text()).forEach(word -> {})));
    }

    /** The least CPU time, in seconds, that this thread takes over all the documents. */
    private static double fastest(List<Document> documents, Consumer<Document> job) {
        ThreadMXBean thread = ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = thread.getCurrentThreadCpuTime();
            documents.forEach(job);
            least = Math.min(least, thread.getCurrentThreadCpuTime() - start);
        }
        return least / 1e9;
    }

    private static List<Document> annotate(Annotator annotator, List<Document> documents) {
        return documents.stream()
                .map(document -> annotator.annotate(document, System.err::println))
                .toList();
    }

    private static SyntaxScore score(List<Document> keys, List<Document> responses) {
        SyntaxScore score = new SyntaxScore();
        for (int i = 0; i < keys.size(); i++) {
            score.add(keys.get(i), responses.get(i));
        }
        return score;
    }

    private static List<Document> read(List<Path> paths) {
        return Corpus.of(paths).documents().stream().map(Annotated::document).toList();
    }

    private static <T> T timed(String job, Supplier<T> work) {
        long start = System.nanoTime();
        double cpu = cpuSeconds();
        T result = work.get();
        print("%s: %.2f s, %.2f s of CPU", job, (System.nanoTime() - start) / 1e9, cpuSeconds() - cpu);
        return result;
    }

    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation's library is not a dependency.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
