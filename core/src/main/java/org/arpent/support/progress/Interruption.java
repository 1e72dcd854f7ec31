package org.arpent.support.progress;

import java.util.concurrent.CancellationException;

/** Lets a caller stop a long loop by interrupting its thread. */
public final class Interruption {
    private Interruption() {}

    /** Throws {@link CancellationException} if the thread has been interrupted, and leaves it so. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }
}
