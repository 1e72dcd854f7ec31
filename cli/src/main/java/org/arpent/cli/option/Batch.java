package org.arpent.cli.option;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.Terminal;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Works through a corpus, as a mixin with the inputs and {@code --keep-going}. Results come out in the order of the input at any
 * number of threads, and only a few documents are in memory at once.
 */
public final class Batch {
    private static final int AHEAD_PER_THREAD = 4;

    private final Terminal terminal;
    private long done;
    private long failed;

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = InputOptions.DESCRIPTION)
    private List<Path> paths;

    @Option(
            names = "--keep-going",
            description = "After a bad document, list it and go on with the others. The exit status is still 1.")
    private boolean keepGoing;

    @Mixin
    private InputOptions inputs;

    /** Takes each result in turn, on the calling thread. */
    @FunctionalInterface
    public interface Sink<T> {
        void accept(T result) throws IOException;
    }

    private record Job<T>(Entry entry, CompletableFuture<T> result) {}

    Batch(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Fails at once if an input is missing, and not after the work on those before it. */
    public Corpus corpus() {
        Corpus corpus = inputs.corpus(paths);
        for (Path path : keepGoing ? List.<Path>of() : paths) {
            if (!path.toString().equals("-") && Files.notExists(path)) {
                throw InputException.of(path.toString(), new NoSuchFileException(path.toString()));
            }
        }
        return corpus;
    }

    /** Whether an output may lack some documents of the input. */
    public boolean maySkip() {
        return keepGoing;
    }

    public <T> void run(Corpus corpus, int threads, Function<Entry, T> work, Sink<T> sink) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Deque<Job<T>> jobs = new ArrayDeque<>();
        try {
            corpus.forEach(
                    entry -> {
                        jobs.add(new Job<>(
                                entry,
                                CompletableFuture.supplyAsync(
                                        () -> work.apply(entry), threads == 1 ? Runnable::run : pool)));
                        deliver(jobs, threads == 1 ? 0 : (long) threads * AHEAD_PER_THREAD, sink);
                    },
                    failure -> {
                        deliver(jobs, 0, sink);
                        fail(failure);
                    });
            deliver(jobs, 0, sink);
        } finally {
            pool.shutdownNow();
        }
        if (failed > 0 && done == 0) {
            throw new IllegalArgumentException("every document failed, so nothing was written");
        }
    }

    /** The exit status, once the output is safe. */
    public int status() {
        if (failed == 0) {
            return ExitCode.OK;
        }
        terminal.error(failed + " of " + (failed + done) + " documents failed; the others were written");
        return Failures.FAILED;
    }

    private <T> void deliver(Deque<Job<T>> jobs, long mayWait, Sink<T> sink) {
        while (jobs.size() > mayWait) {
            Job<T> job = jobs.remove();
            T result;
            try {
                result = job.result().join();
            } catch (CompletionException e) {
                // Memory is shared, so the document that ran out of it need not be the one that used it up.
                if (Failures.isOutOfMemory(e)) {
                    throw e;
                }
                InputException failure =
                        new InputException(job.entry().source(), job.entry().line(), Failures.message(e));
                failure.initCause(e.getCause());
                fail(failure);
                continue;
            }
            try {
                sink.accept(result);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            done++;
        }
    }

    private void fail(InputException failure) {
        if (!keepGoing) {
            throw failure;
        }
        failed++;
        terminal.error(Failures.message(failure));
    }
}
