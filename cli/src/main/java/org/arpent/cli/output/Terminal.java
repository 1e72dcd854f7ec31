package org.arpent.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.arpent.Trainer;
import org.arpent.cli.report.SafeText;
import org.arpent.cli.task.FlagAdvice;
import picocli.CommandLine.Command;

/**
 * The user's two streams, in UTF-8 under any locale: results on one; progress, warnings and errors on the other.
 * Messages may come from any thread. A command gets the one terminal by declaring it as a picocli mixin.
 */
@Command
public final class Terminal {
    private static final String ERASE_LINE = "\r\033[K";

    /** Made beforehand, since there may be no room for it when it is needed. */
    private static final byte[] OUT_OF_MEMORY = outOfMemoryLine().getBytes(UTF_8);

    private final PrintWriter out;
    private final OutputStream rawErr;
    private final PrintWriter err;
    private final boolean screen;
    private final boolean redraws;
    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private boolean showsProgress;
    private boolean toldOutOfMemory;

    /** Streams that are not a terminal. */
    public Terminal(OutputStream out, OutputStream err) {
        this(out, err, false, false);
    }

    /**
     * @param screen whether {@code out} is a terminal
     * @param redraws whether {@code err} is one that can erase a line
     */
    public Terminal(OutputStream out, OutputStream err, boolean screen, boolean redraws) {
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16));
        this.err = new PrintWriter(err, true, UTF_8);
        this.rawErr = err;
        this.screen = screen;
        this.redraws = redraws;
    }

    public static Terminal system() {
        return new Terminal(
                new UncheckedStream(
                        new FileOutputStream(FileDescriptor.out), "standard output", Path.of("/dev/stdout")),
                new FileOutputStream(FileDescriptor.err),
                isTerminal("stdout"),
                isTerminal("stderr") && !isDumb());
    }

    /** Where results go. A command that has {@code -o} uses {@code OutputOption} instead. */
    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** Whether standard output is a terminal. */
    public boolean isScreen() {
        return screen;
    }

    /** Whether it is one that wants colour. */
    public boolean colours() {
        return screen
                && !isDumb()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Bars on a terminal; elsewhere a plain line now and then. */
    public Trainer.Listener progress() {
        return new ProgressBars(redraws, redraws ? this::showProgress : this::note, System::nanoTime);
    }

    public void warn(String message) {
        note("arpent: warning: " + FlagAdvice.reword(message));
    }

    /** Warns of something that may recur in every document, the first time only. */
    public void warnOnce(String message) {
        if (told.add(message)) {
            warn(message);
        }
    }

    public void error(String message) {
        note("arpent: error: " + FlagAdvice.reword(message));
    }

    /** The error, with advice, once for all threads. It allocates nothing, since they may still hold the whole heap. */
    synchronized void outOfMemory() {
        if (toldOutOfMemory) {
            return;
        }
        toldOutOfMemory = true;
        try {
            if (showsProgress) {
                rawErr.write('\n');
                showsProgress = false;
            }
            rawErr.write(OUT_OF_MEMORY);
        } catch (IOException ignored) {
            // There is nowhere else to say it.
        }
    }

    /** A line for the user that is no part of the results. */
    public synchronized void note(String message) {
        clearProgress();
        err.println(SafeText.printable(message));
    }

    public synchronized void clearProgress() {
        if (showsProgress) {
            err.append(ERASE_LINE).flush();
            showsProgress = false;
        }
    }

    private synchronized void showProgress(String bar) {
        showsProgress = !bar.endsWith("\n");
        err.append(ERASE_LINE).append(SafeText.printable(bar)).flush();
    }

    /** Java 17 cannot ask about one stream, so the launcher tells it. */
    private static boolean isTerminal(String stream) {
        return Boolean.getBoolean("arpent." + stream + ".terminal");
    }

    private static boolean isDumb() {
        return "dumb".equals(System.getenv("TERM"));
    }

    private static String outOfMemoryLine() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "arpent: error: out of memory with a heap of " + megabytes + " MB; allow more, as in JAVA_OPTS=-Xmx"
                + (megabytes / 512 + 1) + "g, or work on less at once" + System.lineSeparator();
    }
}
