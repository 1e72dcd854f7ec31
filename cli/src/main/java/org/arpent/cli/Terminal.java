package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.arpent.learn.Progress;

/**
 * The user's two streams, in UTF-8 under any locale: results on one; progress, warnings and errors on the other.
 * Messages may come from any thread.
 */
final class Terminal {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean colours;
    private final boolean redraws;
    private boolean showsProgress;

    /** Streams that are not a terminal. */
    Terminal(OutputStream out, OutputStream err) {
        this(out, err, false, false);
    }

    Terminal(OutputStream out, OutputStream err, boolean colours, boolean redraws) {
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16));
        this.err = new PrintWriter(err, true, UTF_8);
        this.colours = colours;
        this.redraws = redraws;
    }

    static Terminal system() {
        boolean colours = isTerminal("stdout")
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Terminal(
                new StandardOutput(), new FileOutputStream(FileDescriptor.err), colours, isTerminal("stderr"));
    }

    /** Where results go. A command that has {@code -o} uses {@link Output} instead. */
    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Whether standard output is a terminal that wants colour. */
    boolean colours() {
        return colours;
    }

    /** Bars on a terminal; elsewhere a plain line now and then. */
    Progress progress() {
        return new ProgressBars(redraws, redraws ? this::showProgress : this::note, System::nanoTime);
    }

    void warn(String message) {
        note("arpent: warning: " + message);
    }

    void error(String message) {
        note("arpent: error: " + message);
    }

    /** A line for the user that is no part of the results. */
    synchronized void note(String message) {
        clearProgress();
        err.println(printable(message));
    }

    synchronized void clearProgress() {
        if (showsProgress) {
            err.append(ERASE_LINE).flush();
            showsProgress = false;
        }
    }

    /** Users' text with its control codes made visible, so that it cannot drive a terminal. Tab and LF stay. */
    static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i]) && chars[i] != '\n' && chars[i] != '\t') {
                chars[i] = chars[i] < ' ' ? (char) ('␀' + chars[i]) : '\ufffd';
            }
        }
        return new String(chars);
    }

    private synchronized void showProgress(String bar) {
        showsProgress = !bar.endsWith("\n");
        err.append(ERASE_LINE).append(printable(bar)).flush();
    }

    /** Java 17 cannot ask about one stream, so the launcher tells it. */
    private static boolean isTerminal(String stream) {
        return Boolean.getBoolean("arpent." + stream + ".terminal") && !"dumb".equals(System.getenv("TERM"));
    }
}
