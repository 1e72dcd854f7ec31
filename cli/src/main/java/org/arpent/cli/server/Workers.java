package org.arpent.cli.server;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.arpent.ModelUnavailableException;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.WorkerPool;
import org.arpent.document.InputException;

/** Keeps the work within a {@link Capacity}. A request takes its seat before its body is read, which bounds memory. */
final class Workers {
    private final Capacity capacity;
    private final Consumer<Throwable> faults;
    private final Semaphore seats;
    private final ForkJoinPool pool;
    private final Set<FutureTask<?>> atWork = ConcurrentHashMap.newKeySet();

    Workers(Capacity capacity, Consumer<Throwable> faults) {
        this.capacity = capacity;
        this.faults = faults;
        this.seats = new Semaphore(capacity.threads() + capacity.queue());
        // An idle thread can be the one that finds the heap full. The pool replaces it.
        this.pool = WorkerPool.of(capacity.threads(), (dead, failure) -> faults.accept(failure));
    }

    /** @param reading gives the request, or nothing if it has not arrived by a deadline */
    Response answer(LongFunction<Optional<Request>> reading, Function<Request, Response> route)
            throws InterruptedException {
        long deadline = System.nanoTime() + capacity.time().toNanos();
        if (!seats.tryAcquire()) {
            return Response.error(
                    429,
                    "the server is full, with " + capacity.threads() + " at work and " + capacity.queue()
                            + " waiting; try again, or raise --threads or --queue");
        }
        try {
            Optional<Request> request = reading.apply(deadline);
            return request.isPresent() ? run(() -> route.apply(request.get()), deadline) : late();
        } catch (HttpException | OutOfMemoryError failure) {
            return failed(failure);
        } finally {
            seats.release();
        }
    }

    /** How many threads are still on work whose time has run out. */
    int overdue() {
        return (int) atWork.stream().filter(FutureTask::isCancelled).count();
    }

    /** Ends the calling thread's work if its time has run out. Every loop over the rows of a request calls this. */
    static void stopIfOverdue() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    void stop() {
        pool.shutdownNow();
    }

    /** At the deadline, work that still waits is dropped, and work that has begun is interrupted. */
    private Response run(Callable<Response> work, long deadline) throws InterruptedException {
        FutureTask<Response> task = new FutureTask<>(work);
        pool.execute(() -> {
            atWork.add(task);
            task.run();
            atWork.remove(task);
            // The interruption was meant for this request alone.
            Thread.interrupted();
        });
        try {
            return task.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            task.cancel(true);
            return late();
        } catch (ExecutionException e) {
            return e.getCause() instanceof Preparations.NotReady notReady
                    ? runAfter(notReady.job(), work, deadline)
                    : failed(e);
        }
    }

    private Response runAfter(Preparations.Job job, Callable<Response> work, long deadline)
            throws InterruptedException {
        try {
            job.done().get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return Response.error(
                    503, "the accurate model is not ready yet (" + job.progress() + "); that goes on, so try again");
        } catch (ExecutionException e) {
            return failed(e);
        }
        return run(work, deadline);
    }

    private Response late() {
        return Response.error(
                503,
                "no answer within " + capacity.time().toMillis() / 1000.0
                        + " s, which is the limit; raise it with --timeout");
    }

    private Response failed(Throwable thrown) {
        Throwable failure =
                thrown instanceof ExecutionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (failure instanceof ModelUnavailableException) {
            faults.accept(failure);
            return Response.error(503, FlagAdvice.reword(String.valueOf(failure.getMessage())));
        }
        if (failure instanceof HttpException refusal) {
            return refusal.answer();
        }
        if (failure instanceof InputException || failure instanceof IllegalArgumentException) {
            return Response.error(400, FlagAdvice.reword(String.valueOf(failure.getMessage())));
        }
        faults.accept(failure);
        if (failure instanceof OutOfMemoryError) {
            return Response.error(503, "out of memory; send less, or give the server more with JAVA_OPTS=-Xmx");
        }
        return failure instanceof StackOverflowError
                ? Response.error(400, "the input nests too deeply; give the server more stack with JAVA_OPTS=-Xss")
                : Response.error(500, "internal fault; the server's log names it");
    }
}
