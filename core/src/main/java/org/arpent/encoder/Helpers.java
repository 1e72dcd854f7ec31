package org.arpent.encoder;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** The threads that may encode windows beside the caller: the rest of its fork-join pool, or else the common pool. */
public final class Helpers {
    private static final ThreadLocal<Boolean> ALONE = ThreadLocal.withInitial(() -> false);

    private Helpers() {}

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

    static ForkJoinPool pool() {
        return ForkJoinTask.inForkJoinPool() ? ForkJoinTask.getPool() : ForkJoinPool.commonPool();
    }

    static int count() {
        return ALONE.get() ? 0 : pool().getParallelism() - (ForkJoinTask.inForkJoinPool() ? 1 : 0);
    }
}
