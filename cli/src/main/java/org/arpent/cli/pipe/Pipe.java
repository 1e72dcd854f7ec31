package org.arpent.cli.pipe;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.arpent.ModelUnavailableException;
import org.arpent.Trainer;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.WorkerPool;

/**
 * Works on a client's requests, on all processors. Reading never waits for the work, so a cancellation or the client's
 * end is seen at once; it is the client that bounds how many requests are under way.
 */
public final class Pipe {
    /** With more requests than this for each thread, the client is streaming, and has no use for one early answer. */
    private static final int BUSY = 8;

    private final PipeAnswers answers;
    private final PipeModels models;
    private final Map<Long, Future<?>> underWay = new ConcurrentHashMap<>();
    private final ForkJoinPool pool = WorkerPool.of(Runtime.getRuntime().availableProcessors(), null);

    /** The listener hears of the encoders that requests cause to be fetched. */
    public Pipe(OutputStream answers, Trainer.Listener downloads) {
        this.answers = new PipeAnswers(answers);
        this.models = new PipeModels(downloads);
    }

    /** Returns when the requests end, and drops any work that is left. */
    public void serve(InputStream requests) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(requests, 1 << 16));
        PipeSettings settings = new PipeSettings(new byte[0], models);
        answers.write(0, "{}", false);
        try {
            while (true) {
                char kind = (char) in.readByte();
                long number = in.readLong();
                int position = in.readInt();
                byte[] body = new byte[in.readInt()];
                in.readFully(body);
                switch (kind) {
                    case 'S' -> settings = new PipeSettings(body, models);
                    case 'C' -> cancel(number);
                    default -> submit(number, settings, new PipeDocument(kind, position, body));
                }
            }
        } catch (EOFException end) {
            pool.shutdownNow();
        }
    }

    private void submit(long number, PipeSettings settings, PipeDocument document) {
        FutureTask<String> task = new FutureTask<>(() -> settings.task().answer(document));
        underWay.put(number, task);
        pool.execute(() -> {
            task.run();
            // An interruption was meant for this request alone.
            Thread.interrupted();
            if (underWay.remove(number) != null) {
                answers.write(number, outcome(task), underWay.size() > BUSY * pool.getParallelism());
            }
        });
    }

    private void cancel(long number) {
        Future<?> task = underWay.remove(number);
        if (task != null) {
            task.cancel(true);
        }
    }

    private static String outcome(FutureTask<String> done) {
        try {
            return done.get();
        } catch (ExecutionException | InterruptedException failure) {
            // Memory is shared, so this may not be the document at fault. The program ends, and the client tries each
            // of its documents again, alone.
            if (Failures.isOutOfMemory(failure)) {
                throw new IllegalStateException(failure);
            }
            String fault = failure.getCause() instanceof ModelUnavailableException
                    ? "model"
                    : failure.getCause() instanceof UsageException ? "option" : "document";
            return new JsonObject()
                    .with("error", FlagAdvice.reword(Failures.message(failure)))
                    .with("fault", fault)
                    .line()
                    .strip();
        }
    }
}
