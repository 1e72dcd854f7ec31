package org.arpent.format.source;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The bytes of a file, decompressed if it is gzip. The first can be looked at before a reader is chosen. */
public final class FileBytes extends BufferedInputStream {
    /** {@code expansion} is the value of {@link Limit#EXPANSION}. */
    public FileBytes(InputStream in, int expansion) throws IOException {
        super(Gunzip.ifNeeded(in, expansion));
    }

    /** The next bytes, up to this many, which are still to be read. */
    public byte[] peek(int length) throws IOException {
        mark(length);
        byte[] next = readNBytes(length);
        reset();
        return next;
    }
}
