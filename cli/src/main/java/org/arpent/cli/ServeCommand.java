package org.arpent.cli;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.arpent.Resolver;
import org.arpent.cli.server.Api;
import org.arpent.cli.server.Capacity;
import org.arpent.cli.server.Models;
import org.arpent.cli.server.Server;
import org.arpent.model.Bundled;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves resolve, rewrite and score over HTTP, with a page to try them.")
final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--port", paramLabel = "N", description = "0 takes any free port. Default: ${DEFAULT-VALUE}.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. There is no authentication. Default: ${DEFAULT-VALUE}.")
    private String host = "127.0.0.1";

    @Option(
            names = "--model",
            paramLabel = "NAME|FILE",
            description = "Serve only this model. Default: the bundled ones, by each text's language.")
    private @Nullable String model;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Requests worked on at once. Default: one for each processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--queue",
            paramLabel = "N",
            description = "Requests that may wait their turn; more get 429. Default: ${DEFAULT-VALUE}.")
    private int queue = 64;

    @Option(
            names = "--max-body",
            paramLabel = "BYTES",
            description = "Largest request; a larger one gets 413. Default: ${DEFAULT-VALUE}.")
    private int body = 10_000_000;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Longest time for a request, waiting included; then 503. Default: ${DEFAULT-VALUE}.")
    private double seconds = 120;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > 65_535 || host.isBlank()) {
            throw new UsageException("--port lies between 0 and 65535, and --host is a name or an address");
        }
        if (threads < 1 || queue < 0 || (long) threads + queue > 10_000) {
            throw new UsageException(
                    "--threads is at least 1, --queue at least 0, and together they are at most 10000");
        }
        if (body < 1 || !(seconds > 0 && seconds <= 86_400)) {
            throw new UsageException("--max-body is at least 1, and --timeout is above 0 and at most 86400");
        }
        Capacity capacity = new Capacity(threads, queue, body, Duration.ofNanos((long) (seconds * 1e9)));
        CompletableFuture<Models> models = CompletableFuture.supplyAsync(this::load);
        Api api = new Api(models, new ResolverOptions()::resolve);
        try (Server server = new Server(host, port, capacity, api.routes(), api::health, terminal::error)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
            models.join();
            terminal.note("arpent: listening on " + server.address());
            server.awaitClose();
        }
        return ExitCode.OK;
    }

    private Models load() {
        Map<String, Resolver> named = new HashMap<>();
        if (model != null) {
            Resolver only = ResolverOptions.load(model);
            return new Models(only, Bundled.languages().contains(model) ? Map.of(model, only) : named);
        }
        // English is the automatic resolver's fallback, so its absence is an error now and not at the first request.
        named.put("en", Resolver.bundled("en"));
        Bundled.languages().forEach(language -> named.put(language, Resolver.bundled(language)));
        return new Models(Resolver.automatic(), named);
    }
}
