package org.arpent.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Decompresses gzip, and refuses a stream that grows out of all proportion. */
final class Gunzip extends GZIPInputStream {
    private static final long ALWAYS_ALLOWED = 64 << 20;

    private final int expansion;
    private long consumed;
    private long produced;

    Gunzip(InputStream compressed, int expansion) throws IOException {
        super(compressed, 1 << 13);
        this.expansion = expansion;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        consumed += len;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        produced += Math.max(count, 0);
        if (produced > ALWAYS_ALLOWED && produced / expansion > consumed) {
            throw new IOException(Limits.exceeded("it expands to", expansion, "times its size", "--max-expansion"));
        }
        return count;
    }
}
