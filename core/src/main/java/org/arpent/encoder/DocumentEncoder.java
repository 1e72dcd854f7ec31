package org.arpent.encoder;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.arpent.document.Document;
import org.arpent.progress.Interruption;

/**
 * Encodes a document of any length, from its text and the bounds of its words and sentences alone. Windows are encoded
 * side by side by the caller and its {@link Helpers}, each by one thread, so the result does not depend on their number. Only
 * a few windows are held at a time.
 */
public final class DocumentEncoder {
    private DocumentEncoder() {}

    /**
     * Nothing is computed until the windows are visited.
     *
     * @param window the most subwords in a window, with its two markers; capped at the encoder's positions
     * @param context the least subwords of left context, where the text has them and the next sentence leaves room
     */
    public static EncodedText of(Encoder encoder, Document document, int window, int context) {
        return inOrder -> {
            AlignedSubwords subwords = AlignedSubwords.of(encoder, document);
            int size = Math.min(window, encoder.positions());
            encode(encoder, subwords, Window.plan(document, subwords, size, context), inOrder);
        };
    }

    /** The caller works too, and waits only for a window that another thread has begun: a busy pool cannot stall it. */
    static void encode(
            Encoder encoder, AlignedSubwords subwords, List<Window> windows, Consumer<EncodedWindow> inOrder) {
        ForkJoinPool pool = Helpers.pool();
        int helpers = Helpers.count();
        Queue<Future<EncodedWindow>> undelivered = new ArrayDeque<>();
        Queue<Runnable> unstarted = new ConcurrentLinkedQueue<>();
        try {
            for (int next = 0; next < windows.size() || !undelivered.isEmpty(); ) {
                Interruption.check();
                while (next < windows.size() && undelivered.size() < helpers + 3) {
                    Window window = windows.get(next++);
                    FutureTask<EncodedWindow> task =
                            new FutureTask<>(() -> WindowEncoder.encode(encoder, subwords, window));
                    undelivered.add(task);
                    unstarted.add(task);
                    if (helpers > 0 && windows.size() > 1) {
                        pool.execute(() -> runOne(unstarted));
                    }
                }
                if (undelivered.element().isDone() || !runOne(unstarted)) {
                    inOrder.accept(await(undelivered.remove()));
                }
            }
        } finally {
            unstarted.clear();
        }
    }

    private static boolean runOne(Queue<Runnable> unstarted) {
        Runnable task = unstarted.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    private static EncodedWindow await(Future<EncodedWindow> window) {
        try {
            return window.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
