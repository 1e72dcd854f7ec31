package org.arpent.cli.server;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;

/** The body of one request, as it arrives. Deadlines are values of {@link System#nanoTime}. */
final class Upload {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(5);

    private final HttpServletRequest request;
    private boolean sending;

    Upload(HttpServletRequest request) {
        this.request = request;
        this.sending = !"100-continue".equalsIgnoreCase(request.getHeader("Expect"));
    }

    /** Gives only a part if the deadline passes, and then it is too late to work on it. */
    byte[] read(int limit, long deadline) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            long size = request.getContentLengthLong() > limit ? Long.MAX_VALUE : copy(body, limit, deadline);
            if (size > limit) {
                throw new HttpException(
                        413,
                        "the body has more than " + limit + " bytes, which is the limit; raise it with --max-body");
            }
        } catch (IOException e) {
            sending = false;
            throw HttpException.bad("the body did not arrive whole");
        }
        return body.toByteArray();
    }

    /**
     * Drops what is left, for a few seconds at most. A client that is still sending when its connection closes sees a
     * reset, and not the refusal. Tells whether the connection can take another request.
     */
    boolean discard() {
        if (!sending) {
            return false;
        }
        try {
            copy(OutputStream.nullOutputStream(), Long.MAX_VALUE, System.nanoTime() + PATIENCE);
            return request.getInputStream().isFinished();
        } catch (IOException e) {
            return false;
        }
    }

    /** Stops at the end, past the limit or at the deadline, and returns the number of bytes read. */
    private long copy(OutputStream out, long limit, long deadline) throws IOException {
        sending = true;
        InputStream in = request.getInputStream();
        byte[] buffer = new byte[1 << 13];
        long size = 0;
        while (size <= limit && System.nanoTime() - deadline < 0) {
            int count = in.read(buffer);
            if (count < 0) {
                break;
            }
            out.write(buffer, 0, count);
            size += count;
        }
        return size;
    }
}
