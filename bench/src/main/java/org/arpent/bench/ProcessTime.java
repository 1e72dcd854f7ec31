package org.arpent.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Seconds on the clock, and seconds of processor time over all threads, which depend less on a busy machine. */
record ProcessTime(double clock, double processor) {
    /** Runs a process, and discards its output. */
    static ProcessTime of(ProcessBuilder builder) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        // A process that has ended no longer tells its processor time.
        Duration used = Duration.ZERO;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            used = process.info().totalCpuDuration().orElse(used);
        }
        if (process.exitValue() != 0) {
            throw new IOException("failed: " + builder.command());
        }
        return new ProcessTime((System.nanoTime() - start) / 1e9, used.toMillis() / 1e3);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%6.2f s (CPU %6.2f s)", clock, processor);
    }
}
