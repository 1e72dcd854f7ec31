package org.arpent.format.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;

/** Decompresses gzip, and refuses a stream that grows out of all proportion. */
final class Gunzip extends GZIPInputStream {
    private static final long ALWAYS_ALLOWED = 64 << 20;

    private final int expansion;
    private long consumed;
    private long produced;

    private Gunzip(InputStream compressed, int expansion) throws IOException {
        super(compressed, 1 << 13);
        this.expansion = expansion;
    }

    /** The stream's bytes, decompressed if they are gzip. */
    static InputStream ifNeeded(InputStream in, int expansion) throws IOException {
        byte[] first = in.readNBytes(2);
        InputStream whole = new Rejoined(first, in);
        return first.length == 2 && first[0] == 0x1f && first[1] == (byte) 0x8b ? new Gunzip(whole, expansion) : whole;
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
            throw new IOException(Limit.EXPANSION.exceeded("it expands to", expansion));
        }
        return count;
    }

    /** Bytes already read, then the rest, which stays open. It never claims to be dry, lest gzip stop between members. */
    private static final class Rejoined extends PushbackInputStream {
        Rejoined(byte[] first, InputStream rest) throws IOException {
            super(rest, 2);
            unread(first);
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
