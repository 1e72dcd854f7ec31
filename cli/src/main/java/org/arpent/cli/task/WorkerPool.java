package org.arpent.cli.task;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The threads that work on requests. */
public final class WorkerPool {
    private WorkerPool() {}

    /** A fork-join pool, so that idle threads help to encode a long text. It never grows to make up for a blocked one. */
    public static ForkJoinPool of(int threads, Thread.@Nullable UncaughtExceptionHandler onDeath) {
        return new ForkJoinPool(
                threads,
                ForkJoinPool.defaultForkJoinWorkerThreadFactory,
                onDeath,
                true,
                threads,
                threads,
                1,
                full -> true,
                1,
                TimeUnit.MINUTES);
    }
}
