package org.arpent.parallel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arpent.progress.Interruption;

/**
 * The threads that may work on a document beside the caller: the rest of its fork-join pool, or else the common pool.
 * Each part is done by one thread and the results come in order, so they do not depend on the number of threads.
 */
public final class Helpers {
    private static final ThreadLocal<Boolean> ALONE = ThreadLocal.withInitial(() -> false);

    /** How many parts may await delivery, beyond one for each helper. */
    private static final int AHEAD = 3;

    private Helpers() {}

    /** The indices of a part, from {@code start} up to but not including {@code end}. */
    public record Range(int start, int end) {
        public <T> List<T> of(List<T> items) {
            return items.subList(start, end);
        }
    }

    /** Does some work in which the calling thread gets no help. */
    public static void without(Runnable work) {
        boolean before = ALONE.get();
        ALONE.set(true);
        try {
            work.run();
        } finally {
            ALONE.set(before);
        }
    }

    /** Cuts the indices below {@code size} into parts of {@code partSize}, and joins the lists that the work gives. */
    public static <R> List<R> joined(int size, int partSize, Function<Range, List<R>> work) {
        List<Range> parts = new ArrayList<>();
        for (int start = 0; start < size; start += Math.min(partSize, size - start)) {
            parts.add(new Range(start, start + Math.min(partSize, size - start)));
        }
        List<R> results = new ArrayList<>();
        inOrder(parts, work, results::addAll);
        return results;
    }

    /**
     * Does the work on each part, and hands the results to the receiver on the calling thread. Only a few are held at a
     * time. The caller works too, and waits only for a part that another thread has begun: a busy pool cannot stall it.
     */
    public static <T, R> void inOrder(List<T> parts, Function<T, R> work, Consumer<R> receiver) {
        boolean inPool = ForkJoinTask.inForkJoinPool();
        ForkJoinPool pool = inPool ? ForkJoinTask.getPool() : ForkJoinPool.commonPool();
        int helpers = ALONE.get() || parts.size() < 2 ? 0 : pool.getParallelism() - (inPool ? 1 : 0);
        Queue<Future<R>> undelivered = new ArrayDeque<>();
        Queue<Runnable> unstarted = new ConcurrentLinkedQueue<>();
        try {
            for (int next = 0; next < parts.size() || !undelivered.isEmpty(); ) {
                Interruption.check();
                while (next < parts.size() && undelivered.size() < helpers + AHEAD) {
                    T part = parts.get(next++);
                    FutureTask<R> task = new FutureTask<>(() -> work.apply(part));
                    undelivered.add(task);
                    unstarted.add(task);
                    if (helpers > 0) {
                        pool.execute(() -> runOne(unstarted));
                    }
                }
                if (undelivered.element().isDone() || !runOne(unstarted)) {
                    receiver.accept(await(undelivered.remove()));
                }
            }
        } finally {
            unstarted.clear();
        }
    }

    private static boolean runOne(Queue<Runnable> unstarted) {
        Runnable task = unstarted.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    private static <R> R await(Future<R> result) {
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
