package org.arpent.cli.output;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.arpent.Trainer;

/**
 * Shows the stage that last advanced, and leaves a line for each one that ends. In a log, where nothing can be
 * redrawn, a running stage gets a line every half minute.
 */
final class ProgressBars implements Trainer.Listener {
    private static final int WIDTH = 20;
    private static final Duration REDRAW = Duration.ofMillis(100);
    private static final Duration REMIND = Duration.ofSeconds(30);

    private final boolean redraws;
    private final Consumer<String> display;
    private final LongSupplier nanoseconds;
    private final Map<String, Long> starts = new HashMap<>();
    private long shown;

    ProgressBars(boolean redraws, Consumer<String> display, LongSupplier nanoseconds) {
        this.redraws = redraws;
        this.display = display;
        this.nanoseconds = nanoseconds;
        this.shown = nanoseconds.getAsLong();
    }

    @Override
    public synchronized void report(String stage, long done, long total) {
        long now = nanoseconds.getAsLong();
        // A download's name gives its size, which must show before any of it comes.
        boolean urgent = stage.startsWith("downloading") && !starts.containsKey(stage);
        long seconds = Duration.ofNanos(now - starts.computeIfAbsent(stage, key -> now))
                .toSeconds();
        if (done >= total) {
            starts.remove(stage);
            display.accept(
                    redraws ? bar(stage, 1) + " in " + clock(seconds) + "\n" : stage + ": done in " + clock(seconds));
            shown = now;
        } else if (urgent || now - shown >= (redraws ? REDRAW : REMIND).toNanos()) {
            String left = done == 0 || seconds == 0 ? "" : ", " + clock(seconds * (total - done) / done) + " left";
            display.accept(
                    (redraws ? bar(stage, (double) done / total) : stage + ": " + 100 * done / total + "%") + left);
            shown = now;
        }
    }

    /** Under 80 columns with the time, since a line that wraps cannot be redrawn. */
    private static String bar(String stage, double share) {
        int full = (int) (share * WIDTH);
        return String.format(
                Locale.ROOT, "%-36.36s [%s%s] %3d%%", stage, "#".repeat(full), " ".repeat(WIDTH - full), (int)
                        (100 * share));
    }

    private static String clock(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
