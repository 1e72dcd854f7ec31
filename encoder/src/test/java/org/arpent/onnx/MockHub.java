package org.arpent.onnx;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/** Serves a checkpoint on loopback as the hub does: the weights by a redirection, and the other files directly. */
final class MockHub implements AutoCloseable {
    static final String NAME = "test/tiny";
    static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";

    /** For each request for the weights, the first byte that it asked for. */
    final List<Integer> weightRequests = new CopyOnWriteArrayList<>();

    final List<String> requests = new CopyOnWriteArrayList<>();

    /** For each request, its {@code Authorization} or the empty string. */
    final List<String> authorisations = new CopyOnWriteArrayList<>();

    /** The next requests of a method are refused, one for each of these, with 429 and that header. */
    final Queue<String> rateLimits = new ConcurrentLinkedQueue<>();

    volatile String limitedMethod = "HEAD";

    /** The server that the weights are redirected to. */
    volatile MockHub storage = this;

    /** The connection drops after this many bytes of an answer, or at this byte of the weights. */
    volatile int mostBytes = Integer.MAX_VALUE;

    volatile int lastByte = Integer.MAX_VALUE;
    volatile boolean takesRanges = true;
    volatile int status = 200;
    volatile long claimedSize;
    volatile UnaryOperator<byte[]> weightsInTransit = bytes -> bytes;
    volatile UnaryOperator<byte[]> othersInTransit = bytes -> bytes;

    private final Path folder;
    private final HttpServer server;

    MockHub(Path folder) throws IOException {
        this.folder = folder;
        claimedSize = Files.size(folder.resolve(Checkpoint.WEIGHTS));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                answer(exchange);
            }
        });
        server.start();
    }

    String endpoint() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        requests.add(path);
        var headers = exchange.getResponseHeaders();
        headers.add("Connection", "close");
        Path file = folder.resolve(path.substring(path.lastIndexOf('/') + 1));
        authorisations.add(
                Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), ""));
        if (exchange.getRequestMethod().equals(limitedMethod) && !rateLimits.isEmpty()) {
            String[] header = rateLimits.remove().split(": ");
            headers.add(header[0], header[1]);
            exchange.sendResponseHeaders(429, -1);
        } else if (status != 200) {
            exchange.sendResponseHeaders(status, -1);
        } else if (path.equals("/storage")) {
            sendWeights(exchange);
        } else if (!path.matches("/" + NAME + "/resolve/(main|" + COMMIT + ")/.+") || !Files.exists(file)) {
            exchange.sendResponseHeaders(404, -1);
        } else if (file.endsWith(Checkpoint.WEIGHTS)) {
            headers.add("X-Repo-Commit", COMMIT);
            headers.add("X-Linked-ETag", '"' + Checksums.sha256(file) + '"');
            headers.add("X-Linked-Size", String.valueOf(claimedSize));
            headers.add("Location", storage.endpoint() + "/storage");
            exchange.sendResponseHeaders(302, -1);
        } else if (exchange.getRequestMethod().equals("HEAD")) {
            headers.add("ETag", "W/\"" + Checksums.sha256(file) + '"');
            headers.add("Content-Length", String.valueOf(Files.size(file)));
            exchange.sendResponseHeaders(200, -1);
        } else {
            exchange.sendResponseHeaders(200, Files.size(file));
            exchange.getResponseBody().write(othersInTransit.apply(Files.readAllBytes(file)));
        }
    }

    private void sendWeights(HttpExchange exchange) throws IOException {
        byte[] bytes = weightsInTransit.apply(Files.readAllBytes(folder.resolve(Checkpoint.WEIGHTS)));
        String range = exchange.getRequestHeaders().getFirst("Range");
        int asked = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
        weightRequests.add(asked);
        int from = takesRanges ? asked : 0;
        exchange.sendResponseHeaders(from > 0 ? 206 : 200, bytes.length - from);
        exchange.getResponseBody().write(bytes, from, Math.min(mostBytes, Math.min(lastByte, bytes.length) - from));
        exchange.getResponseBody().flush();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
