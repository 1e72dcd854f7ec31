package org.arpent.cli.option;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arpent.Batch;
import org.arpent.ModelUnavailableException;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.Terminal;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Limits;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Works through a corpus, as a mixin with the inputs and {@code --keep-going}. Results come out in the order of the input at any
 * number of threads, and only a few documents are in memory at once.
 */
public final class CorpusRun {
    @Mixin
    private Terminal terminal;

    private final InputGuard guard = new InputGuard();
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

    /** Fails at once if an input is missing, and not after the work on those before it. */
    public Corpus corpus() {
        Corpus corpus = inputs.corpus(paths).withWarnings(warning -> {
            guard.readerWarned(warning);
            terminal.warn(warning);
        });
        for (Path path : keepGoing ? List.<Path>of() : paths) {
            if (!path.toString().equals("-") && Files.notExists(path)) {
                throw InputException.of(path.toString(), new NoSuchFileException(path.toString()));
            }
        }
        return corpus;
    }

    Limits limits() {
        return inputs.limits();
    }

    public InputGuard guard() {
        return guard;
    }

    /** Whether an output may lack some documents of the input. */
    public boolean maySkip() {
        return keepGoing;
    }

    public <T> void run(Corpus corpus, int threads, Function<Entry, T> work, Sink<T> sink) {
        try (Batch batch = new Batch(threads)) {
            Consumer<Entry> submit = entry -> {
                guard.read(entry);
                batch.submit(() -> attempt(entry, work, sink), Runnable::run);
            };
            corpus.forEach(submit, failure -> {
                batch.finish();
                fail(failure);
            });
            batch.finish();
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

    /** Does the work, and returns what is to happen when the document's turn comes: its output, or its failure. */
    private <T> Runnable attempt(Entry entry, Function<Entry, T> work, Sink<T> sink) {
        try {
            T result = work.apply(entry);
            return () -> write(result, sink);
        } catch (RuntimeException | Error e) {
            // Memory is shared, so the document that ran out of it need not be the one that used it up.
            if (Failures.isOutOfMemory(e)) {
                throw e;
            }
            // Every later document would fail in the same way.
            if (e instanceof ModelUnavailableException unavailable) {
                return () -> {
                    throw unavailable;
                };
            }
            if (e instanceof InputException refusal) {
                return () -> fail(new InputException(entry.source(), entry.line(), refusal.reason()));
            }
            InputException failure = new InputException(entry.source(), entry.line(), Failures.message(e));
            failure.initCause(e);
            return () -> fail(failure);
        }
    }

    private <T> void write(T result, Sink<T> sink) {
        try {
            sink.accept(result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        done++;
    }

    private void fail(InputException failure) {
        if (!keepGoing) {
            throw failure;
        }
        failed++;
        terminal.error(Failures.message(failure));
    }
}
