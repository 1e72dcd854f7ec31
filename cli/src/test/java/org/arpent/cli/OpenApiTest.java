package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.server.Capacity;
import org.arpent.cli.server.Client;
import org.arpent.cli.server.Routes;
import org.arpent.cli.server.ServedModels;
import org.arpent.cli.server.Server;
import org.arpent.format.Limits;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds a running server against {@code openapi.json}. An answer may have no field that the file does not name. */
class OpenApiTest {
    private static final int LARGEST_BODY = 10_000;
    private static final Map<String, Class<?>> TYPES = Map.of(
            "object",
            Map.class,
            "array",
            List.class,
            "string",
            String.class,
            "integer",
            Integer.class,
            "number",
            Number.class,
            "boolean",
            Boolean.class);

    private static Server server;
    private static Client client;
    private static Map<String, Object> file;
    private static Set<String> routes;

    @BeforeAll
    static void start() throws IOException {
        Routes api = new Routes(
                CompletableFuture.completedFuture(ServedModels.only(Resolver.bundled("en"), "en")),
                Limits.DEFAULT,
                List.of(),
                (stage, done, total) -> {});
        routes = api.routes().keySet();
        server = new Server(
                Server.Address.LOOPBACK,
                new Capacity(1, 1, LARGEST_BODY, Duration.ofMinutes(2)),
                api.routes(),
                api::health,
                Throwable::printStackTrace);
        client = new Client(server.address());
        file = JSON.std.mapFrom(client.get("/openapi.json").body());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void takesTheOptionsThatItsWarningsName() throws IOException {
        String words = "{\"sentences\":[[\"Ines\",\"Roy\",\"said\",\"she\",\"left\"]],\"clusters\":[[[0,2],[3,4]]]}";
        String inclusive = words.replace("[0,2],[3,4]", "[0,1],[3,3]");
        assertThat(client.post("/v1/resolve?mentions=given&ends=exclusive&singletons=keep", words)
                        .body())
                .contains("\"text\":\"Ines Roy\"")
                .doesNotContain("warnings");
        String both = JSON.std.asString(Map.of("key", inclusive, "response", words));
        assertThat(client.post("/v1/score?ends=exclusive", both).body()).contains("\"conll\":1");
        BodyPublisher russian = BodyPublishers.ofString("Анна ушла.", Charset.forName("windows-1251"));
        assertThat(client.send("/v1/rewrite?to=text&encoding=windows-1251", "text/plain", russian)
                        .join()
                        .body())
                .isEqualTo("Анна ушла.");
        assertThat(client.send("/v1/rewrite", "text/plain; charset=us-ascii", russian)
                        .join()
                        .statusCode())
                .isEqualTo(400);
    }

    @Test
    void namesTheParametersAndChoicesThatEachRouteTakes() {
        assertThat(at(file, "paths").keySet()).containsAll(routes).hasSize(routes.size() + 1);
        for (String route : routes) {
            String body = bodies(route).get(0);
            Map<String, List<?>> parameters = parameters(route);
            List<String> taken = new ArrayList<>(RoutesSnapshotTest.listed(client.post(route + "?unknown=1", body)));
            taken.removeAll(List.of("key", "response"));
            assertThat(parameters.keySet()).as(route).containsExactlyInAnyOrderElementsOf(taken);
            parameters.remove("model");
            parameters.forEach((name, choices) -> assertThat(
                            RoutesSnapshotTest.listed(client.post(route + "?" + name + "=wrong", body)))
                    .as("%s?%s", route, name)
                    .containsExactlyInAnyOrderElementsOf(
                            choices.stream().map(String::valueOf).toList()));
        }
    }

    @Test
    void describesEveryAnswerToEveryChoice() throws IOException {
        check("get", "/health", client.get("/health"));
        for (String route : routes) {
            List<String> queries = new ArrayList<>(List.of("", "long=" + "x".repeat(9000)));
            parameters(route).forEach((name, choices) -> choices.forEach(choice -> queries.add(name + "=" + choice)));
            for (String query : queries) {
                for (String body : bodies(route)) {
                    check("post", route, client.post(route + "?" + query, body));
                }
            }
            check("post", route, client.post(route, "x".repeat(LARGEST_BODY + 1)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1e0,200",
        "1E%2B0,200",
        "0.05e1,200",
        "5e-1,200",
        ".5,200",
        "1.,200",
        "1e1,400",
        "-0.1,400",
        "NaN,400",
        "1f,400"
    })
    void takesAThresholdInAnyNotationOfANumber(String threshold, int status) {
        assertThat(client.post("/v1/rewrite?threshold=" + threshold, "Yes").statusCode())
                .isEqualTo(status);
    }

    @Test
    void findsAFieldThatIsUnnamedMissingOrOfAnotherType() {
        Map<String, Object> health = at(file, "components", "schemas", "Health");
        assertThat(faults(health, Map.of("status", "fine", "accurate", 1, "more", 1), ""))
                .containsExactlyInAnyOrder(
                        "/status is fine", "/accurate is no boolean", "/more is not named", "/models is missing");
    }

    private static List<String> bodies(String route) {
        String key = JsonSnapshotTest.KEY;
        if (route.equals("/v1/score")) {
            return List.of(new JsonObject()
                    .with("key", key + key.replace("id = d", "id = e"))
                    .with("response", key)
                    .line());
        }
        return Stream.concat(JsonSnapshotTest.TEXTS.lines(), Stream.of(key)).toList();
    }

    /** Each with its choices; a number or a name has none. */
    private static Map<String, List<?>> parameters(String route) {
        Map<String, List<?>> parameters = new HashMap<>();
        for (Object parameter : (List<?>) at(file, "paths", route, "post").get("parameters")) {
            Map<String, Object> schema = at(parameter, "schema");
            Object plain = schema.get("type").equals("boolean") ? List.of(true, false) : List.of();
            parameters.put((String) at(parameter).get("name"), (List<?>) schema.getOrDefault("enum", plain));
        }
        return parameters;
    }

    private static void check(String method, String route, HttpResponse<String> answer) throws IOException {
        Map<String, Object> responses = at(file, "paths", route, method, "responses");
        String status = answer.statusCode() == 414 ? "default" : String.valueOf(answer.statusCode());
        String type = answer.headers().firstValue("Content-Type").orElseThrow().split(";", 2)[0];
        assertThat(responses).as("%s: %s", answer.uri(), answer.body()).containsKey(status);
        assertThat(at(responses, status, "content")).as("%s", answer.uri()).containsKey(type);
        for (String line : type.endsWith("json") ? answer.body().lines().toList() : List.<String>of()) {
            assertThat(faults(at(responses, status, "content", type, "schema"), JSON.std.anyFrom(line), ""))
                    .as("%s: %s", answer.uri(), line)
                    .isEmpty();
        }
    }

    private static List<String> faults(Map<String, Object> schema, Object value, String path) {
        if (schema.get("anyOf") instanceof List<?> options) {
            return options.stream()
                    .map(option -> faults(at(option), value, path))
                    .min(Comparator.comparing(List::size))
                    .orElseThrow();
        }
        if (!TYPES.get((String) schema.get("type")).isInstance(value)) {
            return List.of(path + " is no " + schema.get("type"));
        }
        if (schema.get("enum") instanceof List<?> choices && !choices.contains(value)) {
            return List.of(path + " is " + value);
        }
        List<String> faults = new ArrayList<>();
        if (value instanceof List<?> items) {
            items.forEach(item -> faults.addAll(faults(at(schema, "items"), item, path + "/[]")));
        } else if (value instanceof Map<?, ?> fields) {
            ((List<?>) schema.getOrDefault("required", List.of()))
                    .stream()
                            .filter(name -> !fields.containsKey(name))
                            .forEach(name -> faults.add(path + "/" + name + " is missing"));
            fields.forEach((name, field) -> {
                Object described = at(schema.getOrDefault("properties", Map.of()))
                        .getOrDefault((String) name, schema.get("additionalProperties"));
                faults.addAll(
                        described == null
                                ? List.of(path + "/" + name + " is not named")
                                : faults(at(described), field, path + "/" + name));
            });
        }
        return faults;
    }

    /** The object at a path, through any references. */
    @SuppressWarnings("unchecked")
    private static Map<String, Object> at(Object from, String... path) {
        Map<String, Object> object = (Map<String, Object>) from;
        if (object.get("$ref") instanceof String reference) {
            object = at(file, reference.substring(2).split("/", -1));
        }
        return path.length == 0 ? object : at(object.get(path[0]), Arrays.copyOfRange(path, 1, path.length));
    }
}
