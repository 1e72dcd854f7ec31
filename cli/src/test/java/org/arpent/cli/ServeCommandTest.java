package org.arpent.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.server.Client;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One {@code arpent serve} in a process of its own, held against the command line. The last test stops it. */
@Timeout(180)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ServeCommandTest {
    private static final String KEY = """
            {"doc_key": "d", "sentences": [["Lea", "saw", "her", "and", "her"]], "clusters": [[[0, 0], [2, 2], [4, 4]]]}
            """;

    private static Process process;
    private static Client client;

    @TempDir
    Path folder;

    @BeforeAll
    @Timeout(180)
    static void start() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classes,
                        Main.class.getName(),
                        "serve",
                        "--port",
                        "0",
                        "--max-characters",
                        "10000")
                .start();
        String line = process.errorReader(UTF_8)
                .lines()
                .filter(each -> each.startsWith("arpent:"))
                .findFirst()
                .orElseThrow();
        assertThat(line).startsWith("arpent: listening on http://127.0.0.1:");
        client = new Client(line.substring(line.indexOf("http")));
    }

    @AfterAll
    static void stop() {
        process.destroyForcibly();
    }

    @Test
    void givesThirtyTwoClientsTheCommandLinesAnswers() throws IOException, InterruptedException, ExecutionException {
        List<String> documents = IntStream.range(0, 160)
                .mapToObj(i -> new JsonObject()
                        .with("id", "d" + i)
                        .with("text", "🦊 Lea sold " + i + " kayaks to her brother. He thanked her. ".repeat(1 + i % 7))
                        .line())
                .toList();
        Path corpus = Files.writeString(folder.resolve("corpus.jsonl"), String.join("", documents));
        ExecutorService clients = Executors.newFixedThreadPool(32);
        for (String command : List.of("resolve", "rewrite", "chunk")) {
            List<Callable<String>> calls = new ArrayList<>();
            documents.forEach(document ->
                    calls.add(() -> client.post("/v1/" + command, document).body()));
            StringBuilder answers = new StringBuilder();
            for (Future<String> answer : clients.invokeAll(calls)) {
                answers.append(answer.get());
            }
            assertThat(answers.toString())
                    .hasLineCount(160)
                    .isEqualTo(Run.of(command, "--to", "json", corpus).out());
        }
        clients.shutdown();
    }

    @Test
    void takesATextAsItIsSent() throws IOException {
        String text = "Zoé likes C++ & 100%41 of a=b.\r\nShe said so.";
        Path file = Files.writeString(folder.resolve("request.txt"), text);
        String expected =
                Run.of("resolve", "--to", "json", "--singletons", "drop", file).out();
        assertThat(client.post("/v1/resolve?singletons=drop", text).body())
                .isEqualTo(expected)
                .contains("C++ & 100%41");
        var latin = BodyPublishers.ofString(text, ISO_8859_1);
        assertThat(client.send("/v1/resolve?singletons=drop", "text/plain; charset=ISO-8859-1", latin)
                        .join()
                        .body())
                .isEqualTo(expected);
        assertThat(client.send("/v1/resolve", "text/plain", latin).join().body())
                .contains("Zoé likes", "\"warnings\":[\"request", "Windows-1252");
        assertThat(client.post("/v1/resolve", "").body()).contains("\"entities\":[]");
    }

    @Test
    void readsEachKindOfDocumentByItsType() throws IOException {
        String cue = "00:00:01.000 --> 00:00:02.000\n<i>Nadia</i> sold her kayak.\n";
        for (List<String> sample : List.of(
                List.of("text/markdown", "md", "**Nadia** sold her kayak. `her`"),
                List.of("text/html; charset=utf-8", "html", "<b>Nadia</b> sold her kayak."),
                List.of("text/plain", "txt", "Ana: Nadia sold her kayak.\nBen: Good."),
                List.of("application/x-subrip", "srt", "1\n" + cue),
                List.of("text/vtt", "vtt", "WEBVTT\n\n" + cue),
                List.of("text/csv", "csv", "n,text\n1,Nadia sold her kayak.\n2,She left.\n"))) {
            Path file = Files.writeString(folder.resolve("request." + sample.get(1)), sample.get(2));
            for (String target : List.of("text", "json")) {
                assertThat(client.send("/v1/rewrite?to=" + target, sample.get(0), BodyPublishers.ofFile(file))
                                .join()
                                .body())
                        .contains("Nadia's kayak")
                        .isEqualTo(Run.of("rewrite", "--to", target, file).out());
            }
        }
    }

    @Test
    void namesTheModelAndTheWarningsInHeadersWhateverTheFormat() {
        String french = "Elle a vendu son bateau et elle ne le regrette pas, mais il est dans le port de la ville.";
        for (String route : List.of("rewrite?to=text", "cast?to=csv", "resolve?to=conllu", "resolve?to=jsonlines")) {
            HttpHeaders wrong =
                    client.post("/v1/" + route + "&model=en", french).headers();
            assertThat(wrong.firstValue("Arpent-Model")).hasValue("en");
            assertThat(wrong.firstValue("Arpent-Warnings").orElseThrow()).startsWith("[\"the text seems to be French");
        }
        HttpHeaders right = client.post("/v1/rewrite?to=text", french).headers();
        assertThat(right.firstValue("Arpent-Model")).hasValue("fr");
        assertThat(right.firstValue("Arpent-Warnings")).isEmpty();
        String noted = "{\"text\": \"Lea left.\", \"language\": \"mine\"}";
        assertThat(client.post("/v1/resolve", noted)
                        .headers()
                        .firstValue("Arpent-Warnings")
                        .orElseThrow())
                .contains("language");
    }

    @Test
    void collectsAndChunksAsTheCommandLineDoes() throws IOException {
        String lines =
                "{\"text\": \"Lea Voss sold her kayak to a friend. She left Bergen.\"}\n{\"text\": \"Lea Voss sang.\"}\n";
        Path corpus = Files.writeString(folder.resolve("corpus.jsonl"), lines);
        assertThat(client.post("/v1/entities?to=csv", lines).body())
                .contains("\nlea-voss,Lea Voss,,person,feminine,2,")
                .isEqualTo(Run.of("entities", corpus, "--to", "csv").out());
        String query = "?to=text&size=12&tokenizer=cl100k_base&context-size=20&title=Boats";
        assertThat(client.post("/v1/chunk" + query, lines.lines().findFirst().orElseThrow())
                        .body())
                .contains("Boats\nLea Voss\n\nShe left Bergen.");
    }

    @Test
    void scoresAsTheCommandLineDoes() throws IOException {
        String response = KEY.replace(", [4, 4]", "");
        Path keyFile = Files.writeString(folder.resolve("key.jsonl"), KEY);
        Path responseFile = Files.writeString(folder.resolve("response.jsonl"), response);
        JsonObject body = new JsonObject().with("key", KEY).with("response", response);
        assertThat(client.post("/v1/score", body.line()).body())
                .isEqualTo(
                        Run.of("score", "--to", "json", keyFile, responseFile).out());
        assertThat(client.post(
                                "/v1/score?match=head",
                                body.with("per-document", true).line())
                        .body())
                .isEqualTo(Run.of("score", "--to", "json", "--match", "head", "--per-document", keyFile, responseFile)
                        .out());
    }

    @Test
    void readsNoPathThatARequestNames() throws IOException {
        String key = Files.writeString(folder.resolve("key.jsonl"), KEY).toString();
        assertBad(
                "/v1/score",
                new JsonObject().with("key", key).with("response", key).line(),
                "this is raw text");
        assertBad("/v1/resolve?model=pom.xml", "Yes", "is not one of en");
        assertThat(client.post("/v1/resolve", key).body()).doesNotContain("Lea");
    }

    @Test
    void saysWhatIsWrongWithARequest() {
        assertBad("/v1/resolve", "{\"text\": ", "not valid JSON");
        assertBad("/v1/resolve", "{\"text\": \"a\"}\n{\"text\": \"b\"}", "holds 2");
        assertBad("/v1/resolve?treshold=1", "Yes", "threshold");
        assertBad("/v1/rewrite?threshold=2", "Yes", "from 0 to 1");
        assertBad("/v1/resolve?mentions=given", "Yes", "this is plain text");
        assertBad("/v1/rewrite", "word ".repeat(2001), "--max-characters");
        assertBad("/v1/chunk?size=0", "Yes", "size: a size is at least 1");
        assertBad("/v1/chunk?size=10&overlap=6", "Yes", "half the size, 5");
        assertBad("/v1/score", "[]", "JSON object");
        assertThat(Run.of("serve", "--threads", "0").status()).isEqualTo(2);
    }

    @Test
    void describesItself() {
        assertThat(client.get("/health").body()).startsWith("{\"status\":\"ok\",\"models\":[\"en\"");
        assertThat(client.get("/openapi.json").body()).contains("\"/v1/resolve\"", "\"/v1/rewrite\"", "\"/v1/score\"");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    @DisabledOnOs(OS.WINDOWS)
    void finishesARunningRequestOnSigterm() throws IOException, InterruptedException {
        try (Socket socket = new Socket(
                URI.create(client.address()).getHost(),
                URI.create(client.address()).getPort())) {
            String head =
                    "POST /v1/resolve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4\r\nExpect: 100-continue\r\n\r\n";
            socket.getOutputStream().write(head.getBytes(UTF_8));
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(in.readLine()).contains("100 Continue");
            process.toHandle().destroy();
            while (client.get("/health").statusCode() == 200) {
                Thread.sleep(20);
            }
            socket.getOutputStream().write("Yes.".getBytes(UTF_8));
            assertThat(in.lines()).contains("HTTP/1.1 200 OK").last().asString().contains("\"text\":\"Yes.\"");
        }
        assertThat(process.waitFor()).isEqualTo(143);
    }

    private static void assertBad(String path, String body, String words) {
        HttpResponse<String> response = client.post(path, body);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).startsWith("{\"error\":").contains(words);
    }
}
