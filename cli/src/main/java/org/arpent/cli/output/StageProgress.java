package org.arpent.cli.output;

import java.util.function.DoubleConsumer;
import org.arpent.Trainer;

/** Turns the shares of work that threads report, in any order, into a progress bar that only advances. */
public final class StageProgress implements DoubleConsumer {
    private static final int STEPS = 1000;

    private final Trainer.Listener progress;
    private final String name;
    private long done;

    public StageProgress(Terminal terminal, String name) {
        this.progress = terminal.progress();
        this.name = name;
        progress.report(name, 0, STEPS);
    }

    @Override
    public synchronized void accept(double share) {
        if ((long) (share * STEPS) > done) {
            done = (long) (share * STEPS);
            progress.report(name, done, STEPS);
        }
    }
}
