package org.arpent.format.source;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The bytes of a file, decompressed if it is gzip. The first can be looked at before a reader is chosen. */
public final class FileBytes extends BufferedInputStream {
    private static final int FILE_WINDOW = 1 << 22;
    private static final int PIPE_WINDOW = 1 << 17;

    /** Whether all the bytes exist already, as a pipe's do not. */
    private final boolean stored;

    /**
     * Opens the bytes.
     *
     * @param expansion the value of {@link Limit#EXPANSION}
     * @param file where they come from, or null for a stream
     */
    public FileBytes(InputStream in, int expansion, @Nullable Path file) throws IOException {
        super(Gunzip.ifNeeded(in, expansion));
        // No pipe holds that much at once.
        stored = file == null ? in.available() >= PIPE_WINDOW : Files.isRegularFile(file);
    }

    /** How many bytes to see in naming the encoding: all of a long novel, but no more of a pipe than its first documents can wait for. */
    int window() {
        return stored ? FILE_WINDOW : PIPE_WINDOW;
    }

    /** The next bytes, up to this many, which are still to be read. */
    public byte[] peek(int length) throws IOException {
        mark(length);
        byte[] next = readNBytes(length);
        reset();
        return next;
    }
}
