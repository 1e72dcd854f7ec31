package org.arpent.support.parallel;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.arpent.support.progress.Interruption;

/**
 * The result of some work on each of a list of parts, in order, while the caller's {@link Helpers} work on the next
 * few. The caller works too, and waits only for a part that another thread has begun: a busy pool cannot stall it. For
 * one thread.
 */
public final class Lookahead<T, R> implements Iterator<R> {
    /** How many parts may await delivery, beyond one for each helper. */
    private static final int SPARE = 3;

    private final Iterator<T> parts;
    private final Function<T, R> work;
    private final ForkJoinPool pool = Helpers.pool();
    private final int helpers;
    private final Queue<Future<R>> undelivered = new ArrayDeque<>();
    private final Queue<Runnable> unstarted = new ConcurrentLinkedQueue<>();

    /** Nothing is done until the first result is asked for. */
    public Lookahead(List<T> parts, Function<T, R> work) {
        this.parts = parts.iterator();
        this.work = work;
        helpers = parts.size() > 1 ? Helpers.count() : 0;
    }

    @Override
    public boolean hasNext() {
        return parts.hasNext() || !undelivered.isEmpty();
    }

    /** A failure of the work is thrown here, as it is. */
    @Override
    public R next() {
        while (parts.hasNext() && undelivered.size() < helpers + SPARE) {
            T part = parts.next();
            FutureTask<R> task = new FutureTask<>(() -> work.apply(part));
            undelivered.add(task);
            unstarted.add(task);
            if (helpers > 0) {
                pool.execute(this::runOne);
            }
        }
        do {
            Interruption.check();
        } while (!undelivered.element().isDone() && runOne());
        return await(undelivered.remove());
    }

    /** Drops the parts that no thread has begun. No result may be asked for afterwards. */
    void abandon() {
        unstarted.clear();
    }

    private boolean runOne() {
        Runnable task = unstarted.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    static <R> R await(Future<R> result) {
        try {
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
