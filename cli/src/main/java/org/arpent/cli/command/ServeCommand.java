package org.arpent.cli.command;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.arpent.Resolver;
import org.arpent.cli.option.EntitiesOption;
import org.arpent.cli.option.LimitOptions;
import org.arpent.cli.option.ModelOptions;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.server.Capacity;
import org.arpent.cli.server.Routes;
import org.arpent.cli.server.ServedModels;
import org.arpent.cli.server.Server;
import org.arpent.document.KnownEntity;
import org.arpent.format.Limits;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serves resolve, rewrite, chunk, entities, cast and score over HTTP, with a page to try them.",
        footer = {"", "A request may choose any bundled model, and either tier. With --model, only that one is served."
        })
final class ServeCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;
    private static final int MOST_THREADS = 1000;
    private static final int LONGEST_QUEUE = 9000;
    private static final int LONGEST_TIMEOUT = 86_400;

    @Mixin
    private Terminal terminal;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Where to listen; 0 takes any free port. Default: ${DEFAULT-VALUE}.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description =
                    "Where to listen. There is no authentication, so others should come through a proxy. Default: ${DEFAULT-VALUE}.")
    private String host = "127.0.0.1";

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            split = ",",
            description = "Also take requests whose Host or Origin has this name, as from a proxy. Others get 403.")
    private List<String> otherNames = new ArrayList<>();

    @Mixin
    private ModelOptions model;

    @Mixin
    private EntitiesOption known;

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
            description = "Longest time for a request, its upload and waiting included; then 503. Default: 120.")
    private double seconds = 120;

    @ArgGroup(validate = false, heading = LimitOptions.HEADING)
    private LimitOptions limits = new LimitOptions();

    @Override
    public Integer call() throws InterruptedException {
        OptionRanges.require("--port", port, 0, LAST_PORT);
        OptionRanges.require("--threads", threads, 1, MOST_THREADS);
        OptionRanges.require("--queue", queue, 0, LONGEST_QUEUE);
        OptionRanges.requireAtLeast("--max-body", body, 1);
        if (!(seconds > 0 && seconds <= LONGEST_TIMEOUT)) {
            throw new UsageException("--timeout must be above 0 and at most " + LONGEST_TIMEOUT);
        }
        if (host.isBlank()) {
            throw new UsageException("--host must be a name or an address");
        }
        Limits reading = limits.limits();
        Capacity capacity = new Capacity(threads, queue, body, Duration.ofNanos((long) (seconds * 1e9)));
        List<KnownEntity> entities = known.entities(reading);
        CompletableFuture<ServedModels> models = CompletableFuture.supplyAsync(this::load);
        Routes api = new Routes(models, reading, entities, terminal.progress());
        try (Server server = new Server(
                new Server.Address(host, port, otherNames),
                capacity,
                api.routes(),
                api::health,
                failure -> Failures.report(failure, terminal))) {
            Thread shutdown = new Thread(server::close, "shutdown");
            // The usual handler exits, which in a shutdown hook would wait for ever.
            shutdown.setUncaughtExceptionHandler((thread, failure) -> Failures.report(failure, terminal));
            Runtime.getRuntime().addShutdownHook(shutdown);
            models.join();
            terminal.note("arpent: listening on " + server.address());
            server.awaitClose();
        }
        return ExitCode.OK;
    }

    private ServedModels load() {
        Resolver usual = model.resolver();
        return model.name()
                .map(name -> ServedModels.only(usual, name))
                .orElseGet(() -> ServedModels.bundled(model.accurate()));
    }
}
