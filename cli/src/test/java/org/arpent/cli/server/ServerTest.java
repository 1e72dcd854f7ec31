package org.arpent.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.arpent.Resolver;
import org.arpent.document.InputException;
import org.arpent.format.Limits;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits, with work that ends only when the test lets it. */
@Timeout(120)
class ServerTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private final Semaphore begun = new Semaphore(0);
    private final CompletableFuture<Response> release = new CompletableFuture<>();
    private final CompletableFuture<ServedModels> models = new CompletableFuture<>();
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private Server server;
    private Client client;

    @AfterEach
    void stop() {
        release.complete(Response.json("{}"));
        server.close();
    }

    @Test
    void refusesCleanlyWhatItHasNoRoomFor() throws InterruptedException {
        start(new Capacity(2, 3, 1_000_000, LONG));
        CountDownLatch refused = new CountDownLatch(27);
        List<CompletableFuture<HttpResponse<String>>> calls = new ArrayList<>();
        for (int i = 0; i < 32; i++) {
            calls.add(slow("word ".repeat(100_000)).whenComplete((response, failure) -> refused.countDown()));
        }
        refused.await();
        begun.acquire(2);
        assertThat(begun.availablePermits()).isZero();
        release.complete(Response.json("{}"));
        List<HttpResponse<String>> responses =
                calls.stream().map(CompletableFuture::join).toList();
        assertThat(responses)
                .filteredOn(response -> response.statusCode() == 200)
                .hasSize(5);
        assertThat(responses)
                .filteredOn(response -> response.statusCode() != 200)
                .allSatisfy(response -> {
                    assertRefused(response, 429, "--queue");
                    assertThat(response.headers().firstValue("Retry-After")).isPresent();
                });
        assertThat(client.post("/echo", "again").body()).isEqualTo("again");
    }

    @Test
    void refusesALargeBodyWhetherOrNotItsLengthIsGiven() {
        start(new Capacity(1, 0, 10, LONG));
        assertThat(client.post("/echo", "C++ & 100%").body()).isEqualTo("C++ & 100%");
        assertRefused(client.post("/echo", "x".repeat(11)), 413, "--max-body");
        var chunks = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[3_000_000]));
        assertRefused(client.send("/echo", "text/plain", chunks).join(), 413, "10 bytes");
    }

    @Test
    void givesUpWhenTimeRunsOut() {
        start(new Capacity(1, 1, 100, Duration.ofMillis(200)));
        assertRefused(slow("first").join(), 503, "--timeout");
        assertRefused(slow("second").join(), 503, "0.2 s");
        assertThat(begun.availablePermits()).isLessThan(2);
    }

    @Test
    void isUnhealthyWhileEveryThreadIsOnOverdueWork() throws InterruptedException {
        models.complete(ServedModels.only(Resolver.bundled("en"), "en"));
        start(new Capacity(2, 0, 100, Duration.ofMillis(500)));
        assertRefused(slow("first").join(), 503, "--timeout");
        assertThat(client.get("/health").body()).contains("\"overdue\":1");
        assertRefused(slow("second").join(), 503, "--timeout");
        assertRefused(client.get("/health"), 503, "time has run out");
        release.complete(Response.json("{}"));
        while (!client.get("/health").body().contains("\"overdue\":0")) {
            Thread.sleep(10);
        }
    }

    @Test
    void readsNoFurtherRowOfATableOnceItsTimeHasRunOut() {
        start(new Capacity(1, 0, 100, LONG));
        Request table = new Request("text\nYes\nNo\n".getBytes(UTF_8), "text/csv", Map.of());
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> table.documents(Optional.empty(), Optional.empty(), false, corpus -> corpus))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    /** The names are only headers: every request goes to the test's own server, on the loopback address. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | localhost:8080          | http://localhost:3000
            200 | [::1]:8080              |
            200 | 127.0.0.1               | http://127.0.0.1:8080
            200 | Proxy.example.          | https://proxy.example
            403 | other.example           |
            403 | other.example:8080      | http://other.example:8080
            403 | 127.0.0.1:8080          | http://other.example
            403 | 127.0.0.1:8080          | null
            403 | localhost.other.example |
            403 | 127.0.0.1.other.example |
            """)
    void answersOnlyItsOwnNames(int status, String host, String origin) throws IOException {
        start(new Capacity(1, 0, 100, LONG));
        String headers = " HTTP/1.1\r\nHost: " + host + (origin == null ? "" : "\r\nOrigin: " + origin)
                + "\r\nConnection: close\r\n\r\n";
        for (String request : List.of("POST /echo", "GET /")) {
            String answer = exchange(request + headers);
            assertThat(answer).startsWith("HTTP/1.1 " + status);
            assertThat(answer.contains("name it with --allow-host")).isEqualTo(status == 403);
        }
    }

    @Test
    void interruptsWorkWhoseTimeHasRunOut() {
        CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
        start(new Capacity(1, 0, 100, Duration.ofSeconds(1)), request -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            interrupted.complete(true);
            throw new CancellationException();
        });
        assertRefused(slow("").join(), 503, "--timeout");
        assertThat(interrupted).succeedsWithin(LONG);
        assertThat(faults).isEmpty();
    }

    @Test
    void endsAStalledUploadAtItsDeadlineAndFreesItsPlace() throws IOException {
        // Connections may idle for longer than this test may last, so only the deadline can end it.
        start(new Capacity(1, 0, 100, Duration.ofSeconds(2)), request -> release.join(), Duration.ofHours(1));
        assertThat(exchange("POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"))
                .startsWith("HTTP/1.1 503")
                .contains("{\"error\":", "--timeout");
        assertThat(client.post("/echo", "again").body()).isEqualTo("again");
        assertThat(exchange("POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\nhalf"))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void waitsForAnUploadAndForWorkLongerThanForAnIdleConnection() throws IOException, InterruptedException {
        start(new Capacity(1, 0, 100, LONG), request -> release.join(), Duration.ofSeconds(2));
        try (Socket socket = connect()) {
            socket.getOutputStream()
                    .write("POST /slow HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: 2\r\n\r\na"
                            .getBytes(UTF_8));
            Thread.sleep(3000);
            socket.getOutputStream().write('b');
            Thread.sleep(3000);
            release.complete(Response.json("[1]"));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 200")
                    .endsWith("[1]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            414 | GET /health?text=LONG HTTP/1.1 | Accept: text/html
            431 | POST /echo HTTP/1.1            | Cookie: LONG
            431 | PUT /echo HTTP/1.1             | Cookie: LONG
            400 | GET /a%zz HTTP/1.1             | Accept: */*
            400 | GET /a b HTTP/1.1              | Accept: */*
            400 | POST /echo HTTP/1.1            | Content-Length: many
            400 | POST /echo?a=%zz HTTP/1.1      | Accept: */*
            417 | POST /echo HTTP/1.1            | Expect: wonders
            415 | POST /echo HTTP/1.1            | Content-Encoding: deflate
            415 | POST /echo HTTP/1.1            | Content-Encoding: br
            """)
    void answersAMalformedRequestInJson(int status, String line, String header) throws IOException {
        start(new Capacity(1, 0, 100, LONG));
        String request = line + "\r\nHost: localhost\r\nConnection: close\r\n" + header + "\r\n\r\n";
        assertThat(exchange(request.replace("LONG", "x".repeat(9000))))
                .startsWith("HTTP/1.1 " + status)
                .contains("Content-Type: application/json", "\r\n\r\n{\"error\":\"");
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(
                URI.create(server.address()).getHost(),
                URI.create(server.address()).getPort());
        socket.setSoTimeout((int) LONG.toMillis());
        return socket;
    }

    /** Sends the bytes, and reads until the server closes the connection. */
    private String exchange(String request) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void outlivesARequestThatExhaustsMemory() {
        start(new Capacity(1, 0, 100, LONG), request -> {
            throw new OutOfMemoryError();
        });
        assertRefused(slow("").join(), 503, "JAVA_OPTS=-Xmx");
        assertThat(client.post("/echo", "again").body()).isEqualTo("again");
    }

    @Test
    void finishesRunningRequestsWhenClosed() throws InterruptedException {
        start(new Capacity(1, 1, 100, LONG));
        CompletableFuture<HttpResponse<String>> running = slow("");
        begun.acquire();
        Thread closer = new Thread(server::close);
        closer.start();
        while (closer.getState() != Thread.State.TIMED_WAITING) {
            closer.join(10);
        }
        assertRefused(client.post("/echo", "late"), 503, "shutting down");
        assertRefused(client.get("/health"), 503, "shutting down");
        release.complete(Response.json("[1]"));
        assertThat(running.join().body()).isEqualTo("[1]");
        closer.join();
    }

    @Test
    void isHealthyOnlyOnceItsModelsAreLoaded() {
        start(new Capacity(1, 0, 100, LONG));
        assertRefused(client.get("/health"), 503, "not loaded");
        models.complete(ServedModels.only(Resolver.bundled("en"), "en"));
        assertThat(client.get("/health").statusCode()).isEqualTo(200);
    }

    @Test
    void answersEveryFailureInJson() {
        start(new Capacity(1, 0, 100, LONG));
        assertRefused(client.get("/nowhere"), 404, "/openapi.json");
        assertRefused(client.get("/echo"), 405, "GET /echo");
        release.completeExceptionally(new IllegalStateException("a detail"));
        HttpResponse<String> response = client.post("/slow", "");
        assertRefused(response, 500, "internal fault");
        assertThat(response.body()).doesNotContain("a detail");
        assertThat(faults).singleElement().asString().contains("a detail");
    }

    @Test
    void saysWhenItsPortIsTaken() {
        Capacity capacity = new Capacity(1, 0, 100, LONG);
        start(capacity);
        int port = URI.create(server.address()).getPort();
        assertThatThrownBy(() -> new Server(
                        new Server.Address("127.0.0.1", port, List.of()),
                        capacity,
                        Map.of(),
                        overdue -> release.join(),
                        faults::add))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--port");
    }

    private void start(Capacity capacity) {
        start(capacity, request -> {
            begun.release();
            return release.join();
        });
    }

    private void start(Capacity capacity, Function<Request, Response> slow) {
        start(capacity, slow, LONG);
    }

    private void start(Capacity capacity, Function<Request, Response> slow, Duration idle) {
        server = new Server(
                new Server.Address("127.0.0.1", 0, List.of("proxy.example")),
                capacity,
                Map.of("/echo", request -> Response.json(new String(request.body(), UTF_8)), "/slow", slow),
                new Routes(models, Limits.DEFAULT, List.of(), (stage, done, total) -> {})::health,
                faults::add,
                idle);
        client = new Client(server.address());
    }

    private CompletableFuture<HttpResponse<String>> slow(String body) {
        return client.send("/slow", "text/plain", BodyPublishers.ofString(body));
    }

    private static void assertRefused(HttpResponse<String> response, int status, String words) {
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("application/json");
        assertThat(response.body()).startsWith("{\"error\":\"").contains(words);
    }
}
