package org.arpent.onnx;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.arpent.support.progress.Interruption;

/**
 * A file on the hub, as its headers describe it.
 *
 * @param commit the revision that answered, or the empty string if the server does not say
 * @param checksum as {@link Checksums} takes it, or the empty string if the server gives none
 * @param size in bytes, or 0 if the server does not say
 */
record RemoteFile(HubConnection connection, URI address, String commit, String checksum, long size) {
    private static final int MOST_REDIRECTS = 8;

    /** How many times in a row a download may fail without advancing. */
    private static final int ATTEMPTS = 3;

    /** The hub redirects a large file to its storage, and describes it in that redirection. */
    static RemoteFile describe(HubConnection connection, URI address) throws HubFailure {
        String commit = "";
        URI next = address;
        for (int hops = 0; ; hops++) {
            HttpURLConnection answer = connection.ask(next, "HEAD", 0);
            commit = Objects.requireNonNullElse(answer.getHeaderField("X-Repo-Commit"), commit);
            long linkedSize = answer.getHeaderFieldLong("X-Linked-Size", -1);
            if (linkedSize >= 0 || answer.getHeaderField("Location") == null) {
                String tag = answer.getHeaderField(linkedSize >= 0 ? "X-Linked-ETag" : "ETag");
                String checksum = tag == null ? "" : tag.replaceAll("^W/|\"", "");
                boolean usable = Checksums.isSha256(checksum) || Checksums.isGitId(checksum);
                long size = linkedSize >= 0 ? linkedSize : Math.max(0, answer.getContentLengthLong());
                return new RemoteFile(connection, address, commit, usable ? checksum : "", size);
            }
            next = redirection(next, answer, hops);
        }
    }

    /** Completes a file that may be partly there, and tells how many bytes it has as it grows. */
    void download(Path partial, LongConsumer bytes) throws IOException {
        long furthest = 0;
        for (int failures = 0; ; ) {
            long present = Files.exists(partial) ? Files.size(partial) : 0;
            if (present == size && size > 0) {
                return;
            }
            try {
                resume(partial, present < size ? present : 0, bytes);
                return;
            } catch (HubFailure e) {
                long reached = Files.exists(partial) ? Files.size(partial) : 0;
                failures = reached > Math.max(present, furthest) ? 0 : failures + 1;
                furthest = Math.max(furthest, reached);
                // A server that answered has had its retries already.
                if (failures == ATTEMPTS || e.status != 0) {
                    throw e;
                }
                if (failures > 0) {
                    connection.pauseBefore(failures - 1);
                }
            }
        }
    }

    private void resume(Path partial, long from, LongConsumer bytes) throws IOException {
        URI next = address;
        HttpURLConnection answer = connection.ask(next, "GET", from);
        for (int hops = 0; answer.getHeaderField("Location") != null; hops++) {
            next = redirection(next, answer, hops);
            answer = connection.ask(next, "GET", from);
        }
        // A server may ignore the range, and send the whole file.
        boolean resumed = answer.getResponseCode() == HttpURLConnection.HTTP_PARTIAL;
        long done = resumed ? from : 0;
        StandardOpenOption mode = resumed ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
        try (InputStream in = answer.getInputStream();
                OutputStream out = Files.newOutputStream(partial, StandardOpenOption.CREATE, mode)) {
            byte[] buffer = new byte[1 << 16];
            for (int count = read(in, buffer); count >= 0; count = read(in, buffer)) {
                Interruption.check();
                out.write(buffer, 0, count);
                done += count;
                bytes.accept(done);
            }
        } finally {
            answer.disconnect();
        }
        if (done < size) {
            throw new HubFailure(new IOException("the connection closed after " + done + " bytes"));
        }
    }

    private static int read(InputStream in, byte[] buffer) throws HubFailure {
        try {
            return in.read(buffer);
        } catch (IOException e) {
            throw new HubFailure(e);
        }
    }

    private static URI redirection(URI from, HttpURLConnection answer, int hops) throws HubFailure {
        try {
            URI to = from.resolve(answer.getHeaderField("Location"));
            if (hops < MOST_REDIRECTS
                    && ("https".equals(to.getScheme()) || from.getScheme().equals(to.getScheme()))) {
                return to;
            }
            throw new HubFailure(new IOException("a redirection that is endless, or leaves HTTPS"));
        } catch (IllegalArgumentException e) {
            throw new HubFailure(new IOException("a malformed redirection", e));
        }
    }
}
