package org.arpent.support.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The threads that may work on a document beside the caller: the rest of its fork-join pool, or else the common pool.
 * Each part is done by one thread and the results come in order, so they do not depend on the number of threads.
 */
public final class Helpers {
    private static final ThreadLocal<Boolean> ALONE = ThreadLocal.withInitial(() -> false);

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

    /** Cuts the indices below {@code size} into parts of {@code partSize}; the last may be shorter. */
    public static List<Range> parts(int size, int partSize) {
        List<Range> parts = new ArrayList<>();
        for (int start = 0; start < size; start += Math.min(partSize, size - start)) {
            parts.add(new Range(start, start + Math.min(partSize, size - start)));
        }
        return parts;
    }

    /** Joins the lists that the work gives for each of those {@link #parts}. */
    public static <R> List<R> joined(int size, int partSize, Function<Range, List<R>> work) {
        List<R> results = new ArrayList<>();
        inOrder(parts(size, partSize), work, results::addAll);
        return results;
    }

    /** Does the work on each part, and hands the results to the receiver on the calling thread. Only a few are held at a time. */
    public static <T, R> void inOrder(List<T> parts, Function<T, R> work, Consumer<R> receiver) {
        Lookahead<T, R> results = new Lookahead<>(parts, work);
        try {
            results.forEachRemaining(receiver);
        } finally {
            results.abandon();
        }
    }

    /** Offers some work to a helper. Asking for the result waits for it, or does the work if no helper has begun. */
    public static <R> Supplier<R> meanwhile(Supplier<R> work) {
        FutureTask<R> task = new FutureTask<>(work::get);
        if (count() > 0) {
            pool().execute(task);
        }
        return () -> {
            task.run();
            return Lookahead.await(task);
        };
    }

    static ForkJoinPool pool() {
        return ForkJoinTask.inForkJoinPool() ? ForkJoinTask.getPool() : ForkJoinPool.commonPool();
    }

    static int count() {
        return ALONE.get() ? 0 : pool().getParallelism() - (ForkJoinTask.inForkJoinPool() ? 1 : 0);
    }
}
