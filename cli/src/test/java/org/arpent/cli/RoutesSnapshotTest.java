package org.arpent.cli;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.Resolver;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.server.Capacity;
import org.arpent.cli.server.Client;
import org.arpent.cli.server.Routes;
import org.arpent.cli.server.ServedModels;
import org.arpent.cli.server.Server;
import org.arpent.format.Limits;
import org.junit.jupiter.api.Test;

/** What a running server takes and answers. It is asked for its parameters, and their choices, by wrong ones. */
class RoutesSnapshotTest {
    private static final int LARGEST_BODY = 10_000;
    private static final Pattern LIST = Pattern.compile("(?:there are|is not one of) ([^\"]+)");

    private final List<String> facts = new ArrayList<>();

    @Test
    void keepsEveryRouteParameterAndField() throws IOException {
        Resolver english = Resolver.bundled("en");
        Routes api = new Routes(
                CompletableFuture.completedFuture(ServedModels.only(english, "en")),
                Limits.DEFAULT,
                List.of(),
                (stage, done, total) -> {});
        Capacity capacity = new Capacity(1, 1, LARGEST_BODY, Duration.ofMinutes(2));
        try (Server server =
                new Server(Server.Address.LOOPBACK, capacity, api.routes(), api::health, Throwable::printStackTrace)) {
            Client client = new Client(server.address());
            noteStatus("GET /", client.get("/"));
            noteStatus("GET /openapi.json", client.get("/openapi.json"));
            note("GET /health", client.get("/health"));
            note("GET /nowhere", client.get("/nowhere"));
            for (String route : api.routes().keySet()) {
                note("GET " + route, client.get(route));
                describe(client, route);
            }
        }
        Snapshot.named("routes").check(facts);
    }

    private void describe(Client client, String route) throws IOException {
        String name = "POST " + route;
        // The response lacks a document, which earns a warning.
        String key = JsonSnapshotTest.KEY + JsonSnapshotTest.KEY.replace("id = d", "id = e");
        List<String> bodies = route.equals("/v1/score")
                ? List.of(new JsonObject()
                        .with("key", key)
                        .with("response", JsonSnapshotTest.KEY)
                        .line())
                : JsonSnapshotTest.TEXTS.lines().toList();
        for (String body : bodies) {
            note(name, client.post(route, body));
        }
        note(name, client.post(route, "x".repeat(LARGEST_BODY + 1)));
        HttpResponse<String> refusal = client.post(route + "?unknown=1", bodies.get(0));
        note(name, refusal);
        for (String parameter : listed(refusal)) {
            facts.add(name + " ?" + parameter);
            listed(client.post(route + "?" + parameter + "=wrong", bodies.get(0)))
                    .forEach(choice -> facts.add(name + " ?" + parameter + " = " + choice));
        }
    }

    static List<String> listed(HttpResponse<String> refusal) {
        Matcher list = LIST.matcher(refusal.body());
        return refusal.statusCode() == 400 && list.find()
                ? List.of(list.group(1).split(", "))
                : List.of();
    }

    private void noteStatus(String request, HttpResponse<String> answer) {
        String type = answer.headers().firstValue("Content-Type").orElseThrow().split(";")[0];
        facts.add(request + " " + answer.statusCode() + " " + type);
    }

    private void note(String request, HttpResponse<String> answer) throws IOException {
        noteStatus(request, answer);
        JsonShape.of(answer.body()).forEach(field -> facts.add(request + " " + answer.statusCode() + " " + field));
    }
}
