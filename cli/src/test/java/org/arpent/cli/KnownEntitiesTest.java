package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.arpent.Resolver;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.server.Capacity;
import org.arpent.cli.server.Client;
import org.arpent.cli.server.Routes;
import org.arpent.cli.server.ServedModels;
import org.arpent.cli.server.Server;
import org.arpent.document.KnownEntity;
import org.arpent.format.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code cast}, and the way of a table of entities into every command and route. */
class KnownEntitiesTest {
    private static final String TEXT = "Nadia sold her kayak. She left.";
    private static final String TABLE = "name,aliases\nNadia Roth,Nadia\n";
    private static final String MASCULINE = "name,type,gender\nNadia,person,masculine\n";
    private static final String STORY = """
            Ada Brandt lived in Leeds. One day a man knocked, and Ada opened the door.

            "Good morning," said Tobias Hale. He bowed.

            "Come in, Mr. Hale," said Ada. She smiled at Tobias.
            """;

    @TempDir
    Path folder;

    private Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resolve", "chunk", "entities", "cast", "explain"})
    void everyCommandThatResolvesUsesTheListedName(String command) throws IOException {
        Path text = file("a.txt", TEXT);
        assertThat(Run.of(command, text, "--entities", file("known.csv", TABLE)).out())
                .contains("Nadia Roth");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resolve", "chunk"})
    void anEntityHasTheKeyOfItsRowOrElseItsName(String command) throws IOException {
        Path text = file("a.txt", TEXT);
        Path keyed = file("keyed.csv", "id,name,aliases\nP-17,Nadia Roth,Nadia\n");
        assertThat(Run.of(command, text, "--to", "json", "--entities", keyed).out())
                .containsOnlyOnce("\"key\":")
                .contains("\"key\":\"P-17\"");
        assertThat(Run.of(command, text, "--to", "json", "--entities", file("known.csv", TABLE))
                        .out())
                .contains("\"key\":\"Nadia Roth\"");
        assertThat(Run.of(command, text, "--to", "json").out()).doesNotContain("\"key\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json"})
    void theTableOfACollectionReadBackGivesItselfAndKeys(String format) throws IOException {
        Path story = file("story.txt", STORY);
        Run first = Run.of("entities", story, file("a.txt", TEXT), "--to", format);
        assertThat(first.out()).contains("ada-brandt", "tobias-hale", "leeds", "nadia");
        Path table = file("table", first.out());
        assertThat(Run.of("entities", story, folder.resolve("a.txt"), "--to", format, "--entities", table))
                .isEqualTo(first);
        assertThat(Run.of("entities", story, "--entities", table).err()).isEmpty();
        assertThat(Run.of("resolve", story, "--to", "json", "--entities", table).out())
                .contains("\"key\":\"ada-brandt\"");
    }

    @Test
    void rewritingWritesTheSpellingOfTheTable() throws IOException {
        Path table = file("known.csv", "name,aliases,type,gender\nNadia Røth,Nadia,person,feminine\n");
        assertThat(Run.of("rewrite", file("a.txt", TEXT), "--entities", table).out())
                .startsWith("Nadia sold Nadia Røth's kayak.");
    }

    @Test
    void theLimitOnCharactersCanBeRaisedForATable() throws IOException {
        Path table = file("known.json", "[\"Nadia\"" + " ".repeat(10_000_000) + "]");
        Path text = file("a.txt", TEXT);
        assertThat(Run.of("resolve", text, "--entities", table).err()).contains("--max-characters");
        assertThat(Run.of("resolve", text, "--entities", table, "--max-characters", 20_000_000)
                        .status())
                .isZero();
    }

    @Test
    void rewritingFollowsAListedGender() throws IOException {
        Path text = file("a.txt", TEXT);
        assertThat(Run.of("rewrite", text).out()).startsWith("Nadia sold Nadia's");
        assertThat(Run.of("rewrite", text, "--entities", file("known.csv", MASCULINE)))
                .isEqualTo(new Run(0, TEXT, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json"})
    void aCastReadBackUnchangedGivesItself(String format) throws IOException {
        Path story = file("story.txt", STORY);
        Run first = Run.of("cast", story, "--to", format);
        assertThat(first.out())
                .contains("Ada Brandt", "Tobias Hale")
                .doesNotContain("\nLeeds", ":\"Leeds\"", "\na man");
        assertThat(Run.of("cast", story, "--to", format, "--entities", file("cast", first.out())))
                .isEqualTo(first);
    }

    @Test
    void theRowThatHoldsIIsTheNarrator() throws IOException {
        Path story = file("story.txt", """
                I came home late, and I found Ada Brandt at my door.

                "I have a letter, and I think it is for Mr. Vane," said Ada.

                I took it, and I went in.
                """);
        Run first = Run.of("cast", story, "--to", "csv");
        assertThat(first.out()).contains("\nI,");
        assertThat(Run.of("cast", story, "--to", "csv", "--entities", file("cast.csv", first.out())))
                .isEqualTo(first);
        Run told = Run.of("cast", story, "--entities", file("told.csv", "name,aliases\nHugh Vane,Mr. Vane|I\n"));
        assertThat(told.out()).contains("Hugh Vane (narrator)").doesNotContain("I (narrator)");
        assertThat(told.err()).doesNotContain("'I'");
    }

    @Test
    void documentsOfOneIdKeepRowsOfTheirOwn() throws IOException {
        Path one = file("1/a.txt", TEXT);
        Path other = file("2/a.txt", TEXT);
        Run first = Run.of("cast", one, other, "--to", "csv");
        assertThat(first.out().lines())
                .hasSize(3)
                .last()
                .asString()
                .startsWith("Nadia,")
                .endsWith(",a (2)");
        assertThat(Run.of("cast", one, other, "--to", "csv", "--entities", file("cast.csv", first.out())))
                .isEqualTo(first);
        assertThat(Run.of("cast", one, "--min-mentions", 4)).isEqualTo(new Run(0, "No characters.\n", ""));
    }

    @Test
    void onlyNamesThatNoDocumentUsesAreWarnedOf() throws IOException {
        Path table = file("known.csv", "name,aliases\nNadia,Nady\nTobias,\n");
        Run run = Run.of("resolve", file("a.txt", TEXT), file("b.txt", "Tobias left."), "--entities", table);
        assertThat(run.err())
                .isEqualToIgnoringNewLines("arpent: warning: " + table + ": a listed name never occurs: 'Nady'");
        assertThat(run.status()).isZero();
    }

    @Test
    void aNameOfOneWordIsNotFoundInTwo() throws IOException {
        Run run = Run.of("cast", file("a.txt", "Where am I?"), "--entities", file("known.csv", "name\nAmi\n"));
        assertThat(run.err()).contains("never occurs: 'Ami'");
    }

    @Test
    void aBadTableStopsTheRunAndAGoodOneIsNotOverwritten() throws IOException {
        Path text = file("a.txt", TEXT);
        Path bad = file("bad.csv", "name,gender\nNadia,girl\n");
        for (Run run :
                List.of(Run.of("cast", text, "--entities", bad), Run.of("serve", "--port", 0, "--entities", bad))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains(bad + ":2: the gender of 'Nadia' is 'girl'");
        }
        Path good = file("good.csv", TABLE);
        assertThat(Run.of("cast", text, "--to", "csv", "--entities", good, "-o", good)
                        .status())
                .isEqualTo(2);
        assertThat(good).hasContent(TABLE);
    }

    @Test
    void aRequestBringsItsOwnTableOrGetsTheServers() {
        Routes api = new Routes(
                CompletableFuture.completedFuture(ServedModels.only(Resolver.bundled("en"), "en")),
                Limits.DEFAULT,
                List.of(KnownEntity.of("Nadia Voss", "Nadia")),
                (stage, done, total) -> {});
        Capacity capacity = new Capacity(1, 1, 10_000, Duration.ofMinutes(2));
        try (Server server =
                new Server(Server.Address.LOOPBACK, capacity, api.routes(), api::health, Throwable::printStackTrace)) {
            Client client = new Client(server.address());
            String inUrl = "?entities=" + URLEncoder.encode(TABLE, UTF_8);
            Object list =
                    List.of(new JsonObject().with("name", "Nadia Roth").with("aliases", List.of("Nadia", "Nady")));
            for (String route : List.of("/v1/resolve", "/v1/chunk", "/v1/cast")) {
                assertThat(client.post(route, TEXT).body()).contains(named("Nadia Voss"));
                assertThat(client.post(route + inUrl, TEXT).body()).contains(named("Nadia Roth"));
                assertThat(client.post(route, body(TABLE)).body()).contains(named("Nadia Roth"));
                assertThat(client.post(route, body(list)).body())
                        .contains(named("Nadia Roth"), "never occur", "'Nady'")
                        .doesNotContain("known_entities", "Voss");
            }
            assertThat(client.post("/v1/rewrite?to=text", body(MASCULINE)).body())
                    .isEqualTo(TEXT);
            HttpResponse<String> refusal = client.post("/v1/cast", body("name\nAda\nAda"));
            assertThat(refusal.statusCode()).isEqualTo(400);
            assertThat(refusal.body()).contains("entities:3: 'Ada' is also the name");
            assertThat(client.post("/v1/cast" + inUrl, body(TABLE)).body()).contains("not both");
        }
    }

    private static String named(String name) {
        return "\"name\":\"" + name + "\"";
    }

    private static String body(Object entities) {
        return new JsonObject()
                .with("text", TEXT)
                .with("known_entities", entities)
                .line();
    }
}
