package org.arpent.cli.server;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** The body of one request, as it arrives. Deadlines are values of {@link System#nanoTime}. */
final class Upload {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(5);

    private final HttpServletRequest request;
    private boolean sending;

    Upload(HttpServletRequest request) {
        this.request = request;
        this.sending = !"100-continue".equalsIgnoreCase(request.getHeader("Expect"));
    }

    /** Gives nothing if the deadline passes first, however the client stalls. */
    Optional<byte[]> read(int limit, long deadline) {
        String encoding = Objects.requireNonNullElse(request.getHeader("Content-Encoding"), "")
                .strip();
        if (!encoding.isEmpty() && !encoding.equalsIgnoreCase("identity")) {
            throw new HttpException(415, "the Content-Encoding is '" + encoding + "'; send the body uncompressed");
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            long size = request.getContentLengthLong() > limit ? Long.MAX_VALUE : copy(body, limit, deadline);
            if (size > limit) {
                throw new HttpException(
                        413,
                        "the body has more than " + limit + " bytes, which is the limit; raise it with --max-body");
            }
        } catch (TimeoutException e) {
            sending = false;
            return Optional.empty();
        } catch (IOException e) {
            sending = false;
            throw HttpException.bad("the body did not arrive whole");
        }
        return Optional.of(body.toByteArray());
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
            return true;
        } catch (IOException | TimeoutException e) {
            return false;
        }
    }

    /** Stops at the end or past the limit, and returns the number of bytes read. */
    private long copy(OutputStream out, long limit, long deadline) throws IOException, TimeoutException {
        sending = true;
        InputStream in = request.getInputStream();
        EndPoint socket = ServletContextRequest.getServletContextRequest(request)
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        long usual = socket.getIdleTimeout();
        byte[] buffer = new byte[1 << 13];
        long size = 0;
        try {
            for (int count = 0; count >= 0 && size <= limit; size += Math.max(count, 0)) {
                long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
                if (left <= 0) {
                    throw new TimeoutException();
                }
                // A read blocks until the connection has been idle for this long.
                socket.setIdleTimeout(left);
                count = in.read(buffer);
                out.write(buffer, 0, Math.max(count, 0));
            }
            return size;
        } catch (IOException e) {
            if (e.getCause() instanceof TimeoutException late) {
                throw late;
            }
            throw e;
        } finally {
            socket.setIdleTimeout(usual);
        }
    }
}
