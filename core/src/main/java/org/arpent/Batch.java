package org.arpent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.arpent.support.parallel.Helpers;
import org.jspecify.annotations.Nullable;

/**
 * Works on many documents at once, and delivers the results in the order of the input. Only a few documents for each
 * thread are in memory, so a corpus may be of any size. Call a batch from one thread; the results arrive on that thread.
 *
 * <pre>{@code
 * try (Batch batch = new Batch(4)) {
 *     for (String text : texts) {
 *         batch.submit(() -> resolver.resolve(text), result -> System.out.println(result.entities()));
 *     }
 *     batch.finish();
 * }
 * }</pre>
 */
public final class Batch implements AutoCloseable {
    private static final int AHEAD_PER_THREAD = 4;
    private static final int LARGEST_POOL = Short.MAX_VALUE;

    private final int threads;
    /** A fork-join pool, so that the threads with no document of their own help with a long one. */
    private final @Nullable ForkJoinPool pool;
    /** For each piece of work, oldest first, the step that will hand its result to its receiver. */
    private final Deque<CompletableFuture<Runnable>> deliveries = new ArrayDeque<>();

    /**
     * Makes a batch with threads of its own.
     *
     * @param threads how many threads work, each on a document or on a part of a long one; with 1,
     *     the calling thread does all the work
     * @throws IllegalArgumentException if that is less than 1
     */
    public Batch(int threads) {
        this.threads = threads;
        this.pool = threads == 1 ? null : newPool(Math.min(threads, LARGEST_POOL));
    }

    /** It never grows to make up for a blocked thread. Unlike the default workers, these inherit the class loader. */
    private static ForkJoinPool newPool(int size) {
        return new ForkJoinPool(
                size,
                owner -> new ForkJoinWorkerThread(owner) {},
                null,
                true,
                size,
                size,
                1,
                full -> true,
                1,
                TimeUnit.MINUTES);
    }

    /**
     * Starts a piece of work. If the threads have enough to do, this call waits, and delivers earlier results meanwhile.
     *
     * @param <T> the result, such as a {@link Resolution}
     * @param work what to do, on any thread
     * @param receiver gets the result, after the receivers of all earlier work
     * @throws CompletionException if the work whose result is due has failed; its cause is that failure
     */
    public <T> void submit(Supplier<T> work, Consumer<? super T> receiver) {
        deliveries.add(CompletableFuture.supplyAsync(work, pool == null ? Helpers::without : pool)
                .thenApply(result -> () -> receiver.accept(result)));
        deliver(threads == 1 ? 0 : (long) threads * AHEAD_PER_THREAD);
    }

    /**
     * Waits for all the work so far, and delivers its results. More may be submitted afterwards.
     *
     * @throws CompletionException if the work whose result is due has failed; call again for the results after it
     */
    public void finish() {
        deliver(0);
    }

    /** Stops the threads. Results that {@link #finish} has not delivered are dropped. */
    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
        deliveries.clear();
    }

    private void deliver(long mayWait) {
        while (deliveries.size() > mayWait) {
            deliveries.remove().join().run();
        }
    }
}
