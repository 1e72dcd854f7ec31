package org.arpent.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.arpent.cli.report.Html;
import org.arpent.document.InputException;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Listens from its construction until it is closed, and then finishes the requests that it has begun. */
public final class Server implements AutoCloseable {
    /** Beyond one for each request that is let in: for refusals, health checks and Jetty itself. */
    private static final int SPARE_THREADS = 100;

    /** Java's default of 50 would drop a burst of connections before they could be refused. */
    private static final int BACKLOG = 1024;

    /** Time for the last answers to be sent. */
    private static final int GRACE_SECONDS = 5;

    /** How long a connection may be silent, except in the body of a request, which has its own deadline. */
    private static final Duration IDLE = Duration.ofSeconds(30);

    private static final Pattern BAD_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private static final Response CLOSING = Response.error(503, "the server is shutting down");

    private final String host;
    private final AllowedHosts allowed;
    private final Capacity capacity;
    private final Workers workers;
    private final Javalin javalin;
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Each request holds a permit until its answer is sent, so whoever takes them all has waited for every one. */
    private final Semaphore running = new Semaphore(Integer.MAX_VALUE);

    private volatile boolean closing;

    /**
     * Where a server listens.
     *
     * @param port 0 for any free one
     * @param otherNames by which requests may come, besides the host and the loopback's own names
     */
    public record Address(String host, int port, List<String> otherNames) {
        /** Any free port of the loopback address. */
        public static final Address LOOPBACK = new Address("127.0.0.1", 0, List.of());
    }

    /**
     * @param routes the work behind each path that takes a POST
     * @param health answers a health check, given the number of threads that are still on overdue work
     * @param faults hears of failures that are not the client's doing
     */
    public Server(
            Address address,
            Capacity capacity,
            Map<String, Function<Request, Response>> routes,
            IntFunction<Response> health,
            Consumer<Throwable> faults) {
        this(address, capacity, routes, health, faults, IDLE);
    }

    Server(
            Address address,
            Capacity capacity,
            Map<String, Function<Request, Response>> routes,
            IntFunction<Response> health,
            Consumer<Throwable> faults,
            Duration idle) {
        String name = address.host();
        this.host = name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name;
        this.allowed = new AllowedHosts(host, address.otherNames());
        this.capacity = capacity;
        this.workers = new Workers(capacity, faults);
        this.javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.jetty.threadPool = new QueuedThreadPool(capacity.threads() + capacity.queue() + SPARE_THREADS, 4);
            config.jetty.addConnector((jetty, http) -> {
                ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
                connector.setHost(name);
                connector.setPort(address.port());
                connector.setAcceptQueueSize(BACKLOG);
                connector.setIdleTimeout(idle.toMillis());
                return connector;
            });
            config.jetty.modifyServer(jetty -> jetty.setErrorHandler(new JsonErrors()));
            config.jetty.modifyServletContextHandler(servlets -> servlets.setErrorHandler(new JsonErrors()));
            route(config.routes, routes, health);
        });
        try {
            javalin.start();
        } catch (JavalinException e) {
            throw new InputException(
                    host + ":" + address.port(), "cannot listen (" + reason(e) + "); see --host and --port");
        }
    }

    public String address() {
        return "http://" + host + ":" + javalin.port();
    }

    public void awaitClose() throws InterruptedException {
        closed.await();
    }

    @Override
    public synchronized void close() {
        if (closing) {
            return;
        }
        closing = true;
        try {
            if (running.tryAcquire(Integer.MAX_VALUE, capacity.time().toSeconds() + GRACE_SECONDS, TimeUnit.SECONDS)) {
                running.release(Integer.MAX_VALUE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        javalin.stop();
        workers.stop();
        closed.countDown();
    }

    private void route(
            RoutesConfig router, Map<String, Function<Request, Response>> routes, IntFunction<Response> health) {
        Response page = Response.html(Html.page(
                "Arpent",
                resource("page.css"),
                resource("page.html") + "<script>\n" + resource("page.js") + "</script>"));
        Response description = Response.json(resource("openapi.json"));
        Map<String, Supplier<Response>> fixed =
                Map.of("/", () -> page, "/openapi.json", () -> description, "/health", () -> health(health));
        fixed.forEach((path, answer) -> {
            router.get(path, context -> send(context, refusal(context).orElseGet(answer)));
            router.head(path, context -> send(context, refusal(context).orElseGet(answer)));
        });
        routes.forEach((path, route) -> router.post(path, context -> post(context, route)));
        router.exception(HttpResponseException.class, (failure, context) -> {
            if (failure.getStatus() == 405) {
                context.header("Allow", fixed.containsKey(context.path()) ? "GET, HEAD" : "POST");
            }
            String request = context.req().getMethod() + " " + context.path();
            context.status(failure.getStatus())
                    .contentType(Response.JSON)
                    .result(Response.error(failure.getStatus(), "there is no " + request + "; see /openapi.json")
                            .body()
                            .getBytes(UTF_8));
        });
    }

    private Response health(IntFunction<Response> health) {
        int overdue = workers.overdue();
        return overdue < capacity.threads()
                ? health.apply(overdue)
                : Response.error(503, "every thread is still on a request whose time has run out");
    }

    private Optional<Response> refusal(Context context) {
        return closing ? Optional.of(CLOSING) : allowed.refusal(context.header("Host"), context.header("Origin"));
    }

    private void post(Context context, Function<Request, Response> route) throws IOException, InterruptedException {
        running.acquire();
        try {
            Upload upload = new Upload(context.req());
            Optional<Response> refusal = refusal(context);
            Response answer = refusal.isPresent()
                    ? refusal.get()
                    : workers.answer(
                            deadline -> upload.read(capacity.body(), deadline).map(body -> request(context, body)),
                            route);
            if ((answer.status() != 200 && !upload.discard()) || closing) {
                context.header("Connection", "close");
            }
            send(context, answer);
        } finally {
            running.release();
        }
    }

    private static Request request(Context context, byte[] body) {
        // Javalin would drop such a parameter in silence.
        if (BAD_ESCAPE
                .matcher(Objects.requireNonNullElse(context.queryString(), ""))
                .find()) {
            throw HttpException.bad("the URL has a % that is not followed by two hexadecimal digits");
        }
        Map<String, String> query = new HashMap<>();
        context.queryParamMap().forEach((name, values) -> query.put(name, String.join(",", values)));
        return new Request(body, Objects.requireNonNullElse(context.header("Content-Type"), ""), query);
    }

    /** Writes at once, so that a request counts as running until its last byte has left. */
    private static void send(Context context, Response answer) throws IOException {
        byte[] body = answer.body().getBytes(UTF_8);
        context.status(answer.status())
                .contentType(answer.type() + "; charset=utf-8")
                .header("X-Content-Type-Options", "nosniff");
        answer.headers().forEach(context::header);
        if (answer.status() == 429 || answer.status() == 503) {
            context.header("Retry-After", "1");
        }
        context.res().setContentLength(body.length);
        try (OutputStream out = context.res().getOutputStream()) {
            out.write(body);
        }
    }

    private static String resource(String name) {
        return Html.resource("/org/arpent/cli/server/" + name);
    }

    private static String reason(Throwable failure) {
        if (failure instanceof UnresolvedAddressException) {
            return "unknown host";
        }
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : reason(failure.getCause());
    }
}
