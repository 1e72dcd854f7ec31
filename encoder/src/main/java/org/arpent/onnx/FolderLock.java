package org.arpent.onnx;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.arpent.support.progress.Progress;

/** The right to fill a folder, held by one thread of one process. The system takes it back if the process dies. */
final class FolderLock implements Closeable {
    private static final String WAITING = "waiting for another download";
    private static final int POLL_MILLISECONDS = 100;

    private final FileChannel channel;

    private FolderLock(FileChannel channel) {
        this.channel = channel;
    }

    /** Waits as long as it takes, and says so. */
    static FolderLock acquire(Path file, Progress progress) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean held = false;
        try {
            if (!tryLock(channel)) {
                do {
                    progress.report(WAITING, 0, 1);
                    Thread.sleep(POLL_MILLISECONDS);
                } while (!tryLock(channel));
                progress.report(WAITING, 1, 1);
            }
            held = true;
            return new FolderLock(channel);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            if (!held) {
                channel.close();
            }
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByAnotherThread) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
