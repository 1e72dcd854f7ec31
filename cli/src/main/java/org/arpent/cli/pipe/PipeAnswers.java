package org.arpent.cli.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Writes whole answers, from any thread. A write fails only if the client has ended, and then its requests end too. */
final class PipeAnswers {
    private static final Executor SOON = CompletableFuture.delayedExecutor(10, TimeUnit.MILLISECONDS, Runnable::run);

    private final OutputStream out;
    private boolean flushIsDue;

    PipeAnswers(OutputStream out) {
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    /** An answer that {@code mayWait} leaves a little later with others, so that the client wakes once for them all. */
    synchronized void write(long number, String json, boolean mayWait) {
        try {
            out.write(("\036" + number + " " + json + "\n").getBytes(UTF_8));
        } catch (IOException gone) {
            return;
        }
        if (!mayWait) {
            flush();
        } else if (!flushIsDue) {
            flushIsDue = true;
            SOON.execute(this::flush);
        }
    }

    private synchronized void flush() {
        flushIsDue = false;
        try {
            out.flush();
        } catch (IOException ignored) {
            // There is nobody left to tell.
        }
    }
}
