package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpResponse;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.cli.server.Client;
import org.arpent.onnx.TinyCheckpoint;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The accurate tier through the commands and the service, offline. Two tiny models stand in for the bundled ones; the
 * encoder of the French one is gone.
 */
@Timeout(300)
class AccurateTest {
    private static final String ENGLISH = "Lea met Ada in the garden of the house. She smiled, and it was a good day. ";
    private static final String FRENCH = "Le marin est rentré dans la nuit, et il a dormi sous le pont de la ville.";

    @TempDir
    private static Path folder;

    private static Path english;
    private static Path french;

    /** Empty before each test. */
    @TempDir
    Path cache;

    @BeforeAll
    static void train() throws IOException, InterruptedException {
        Path corpus = Visits.write(folder.resolve("corpus"), 6, 1);
        Path models = Files.createDirectories(folder.resolve("classes/arpent-models"));
        long seed = 1;
        for (String language : List.of("en", "fr")) {
            Path encoder =
                    new TinyCheckpoint("roberta", "gelu", seed++).write(folder.resolve("tiny-" + language), "F32");
            Path model = models.resolve(language + "-accurate.arpent");
            Run run = program(folder.resolve("training"))
                    .run("train", corpus, "--lang", language, "--encoder", encoder, "-o", model);
            assertThat(run.status()).as(run.err()).isZero();
        }
        Files.delete(folder.resolve("tiny-fr/model.safetensors"));
        english = Files.writeString(folder.resolve("english.txt"), ENGLISH.repeat(20));
        french = Files.writeString(folder.resolve("french.txt"), FRENCH);
    }

    private static Program program(Path cache) {
        return Program.USUAL
                .withFirst(folder.resolve("classes"))
                .with("ARPENT_CACHE", cache)
                .with("HF_HOME", cache)
                .with("HF_HUB_OFFLINE", 1);
    }

    @Test
    void preparesOnlyTheEncoderThatIsMetAndAnswersAlikeOnAnyNumberOfThreads() throws IOException, InterruptedException {
        Run first = program(cache).run("explain", "--accurate", "--threads", 1, english);
        assertThat(first.status()).as(first.err()).isZero();
        assertThat(first.err()).contains("preparing tiny-en").doesNotContain("tiny-fr");
        assertThat(first.out()).contains("encoder: ");
        assertThat(program(cache).run("explain", "--accurate", "--model", "en", "--threads", 3, english))
                .isEqualTo(new Run(0, first.out(), ""));
    }

    @Test
    void withoutTheFlagNeitherAnAccurateModelNorNativeCodeIsLoaded() throws IOException, InterruptedException {
        Run run = program(cache).withOption("-verbose:class").run("resolve", english, french);
        assertThat(run.status()).isZero();
        assertThat(
                        run.out()
                                .lines()
                                .filter(
                                        line -> line.matches(
                                                ".*] (org.arpent.onnx|ai.onnxruntime|ai.djl|org.arpent.resolution.mention.detect.EncoderDetector).*")))
                .isEmpty();
        assertThat(run.out()).contains("] org.arpent.resolution.mention.detect.LinearDetector");
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void endsTheRunAtDamagedEmbeddingsThatCannotBeMadeAgain() throws IOException, InterruptedException {
        Path prepared = folder.resolve("training");
        try (Stream<Path> files = Files.walk(prepared.resolve("encoders"))) {
            for (Path file : files.toList()) {
                Path copy = Files.copy(file, cache.resolve(prepared.relativize(file)));
                if (copy.endsWith("embeddings.bin")) {
                    // The first rows are read when the encoder opens, and these only once it runs.
                    byte[] rows = Files.readAllBytes(copy);
                    Arrays.fill(rows, rows.length / 2, rows.length, (byte) 0);
                    Files.write(copy, rows);
                }
            }
        }
        Path second = Files.writeString(cache.resolve("second.txt"), FRENCH);

        Run run = program(cache).run("resolve", "--accurate", "--keep-going", french, second);

        assertThat(run.err()).hasLineCount(1).contains("embeddings.bin is damaged");
        assertThat(List.of(run.status(), run.out())).containsExactly(1, "");
    }

    @Test
    void inspectsWithoutTheEncoder() throws IOException, InterruptedException {
        assertThat(program(cache).run("inspect", "fr-accurate").out())
                .containsPattern("Encoder +\\S*tiny-fr, \\d layers\n +sha256 \\w{64}\n");
        assertThat(program(cache).run("inspect", "fr-accurate", "--to", "json").out())
                .containsPattern(
                        "\"encoder\":\\{\"name\":\"\\S*tiny-fr\",\"revision\":\"\",\"sha256\":\"\\w{64}\",\"layers\":\\d}");
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void downloadsAheadAndAdvisesTheAccurateModelOfAnotherLanguage() throws IOException, InterruptedException {
        Run both = program(cache).run("download");
        assertThat(both.err())
                .containsSubsequence("preparing tiny-en", "is ready for en-accurate", "error: ", "tiny-fr");
        assertThat(both.status()).isEqualTo(1);
        assertThat(program(cache)
                        .run("rewrite", "--model", "en-accurate", french)
                        .err())
                .hasLineCount(1)
                .endsWith("use --model fr-accurate" + System.lineSeparator());
    }

    @Test
    void tellsOnceOfAnEncoderThatCannotBeHad() throws IOException, InterruptedException {
        Run run = program(cache).run("resolve", "--accurate", "--keep-going", "--threads", 2, french, french, french);
        assertThat(run.err())
                .hasLineCount(1)
                .startsWith("arpent: error: ")
                .contains("ARPENT_ENCODERS")
                .doesNotContain("french.txt");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void refusesWhatCannotBeAccurate() throws IOException {
        Path fast = cache.resolve("fast.arpent");
        try (OutputStream out = Files.newOutputStream(fast)) {
            Resolver.bundled("en").save(out);
        }
        for (Run run : List.of(
                Run.of("resolve", "--accurate", "--model", fast, english),
                Run.of("serve", "--accurate", "--model", fast, "--port", 0),
                Run.of("download", fast),
                Run.of("train", english, "--encoder", folder, "--learner", "pairwise", "-o", cache.resolve("new")))) {
            assertThat(run.err()).hasLineCount(1).contains("encoder");
            assertThat(run.status()).isEqualTo(2);
        }
    }

    @Test
    void servesFastRequestsWhileAnEncoderIsOnItsWay() throws IOException, InterruptedException {
        Process server = program(cache).start("serve", "--port", 0, "--threads", 1, "--timeout", 5);
        try {
            String line = server.errorReader(UTF_8)
                    .lines()
                    .filter(each -> each.startsWith("arpent:"))
                    .findFirst()
                    .orElseThrow();
            Client client = new Client(line.substring(line.indexOf("http")));
            assertThat(client.get("/health").body())
                    .contains("[\"en\",\"fr\",\"en-accurate\",\"fr-accurate\"]", "\"accurate\":false");
            assertThat(cache).isEmptyDirectory();
            List<FileChannel> locks = holdLocks();
            assertThat(settled(client, "/v1/resolve?accurate=true", ENGLISH, "waiting for another download")
                            .statusCode())
                    .isEqualTo(503);
            assertThat(settled(client, "/v1/resolve", ENGLISH, "entities").statusCode())
                    .isEqualTo(200);
            for (FileChannel lock : locks) {
                lock.close();
            }
            String answer = settled(client, "/v1/resolve?accurate=true", ENGLISH, "entities")
                    .body();
            assertThat(client.post("/v1/resolve?model=en-accurate", ENGLISH).body())
                    .isEqualTo(answer);
            assertThat(client.post("/v1/resolve?model=en&accurate=true", ENGLISH)
                            .body())
                    .isEqualTo(answer);
            assertThat(client.post("/v1/resolve?model=en", ENGLISH).body())
                    .contains("entities")
                    .isNotEqualTo(answer);
            assertThat(settled(client, "/v1/rewrite?accurate=true", FRENCH, "ARPENT_ENCODERS")
                            .statusCode())
                    .isEqualTo(503);
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    /** As another process does while it downloads. Training left the locks' names. */
    private List<FileChannel> holdLocks() throws IOException {
        List<FileChannel> locks = new ArrayList<>();
        for (String name :
                folder.resolve("training/encoders").toFile().list((parent, file) -> file.endsWith(".lock"))) {
            Path file = Files.createDirectories(cache.resolve("encoders")).resolve(name);
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            channel.lock();
            locks.add(channel);
        }
        return locks;
    }

    /** Asks until the answer has the words, since on a busy machine the first requests may run out of time. */
    private static HttpResponse<String> settled(Client client, String path, String body, String words) {
        HttpResponse<String> response = client.post(path, body);
        while (!response.body().contains(words)) {
            assertThat(response.body()).containsAnyOf("--timeout", "not ready yet");
            response = client.post(path, body);
        }
        return response;
    }
}
