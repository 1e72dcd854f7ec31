package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real {@code en-accurate}, through the packaged jar and its add-on. It downloads the encoder if the cache lacks it,
 * and is skipped if the hub is out of reach.
 */
@Timeout(1800)
class AccurateJarsIT {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final String TEXTS = """
            {"text": "Halden Marine will close its yard in Bergen. The company employs 900 people there."}
            {"text": "Marta Quill kept the lighthouse for thirty years. She trimmed its lamp every night."}
            {"text": "The gardener watered the roses because they were wilting."}
            """;

    private static final Map<String, Integer> FLOORS = Map.ofEntries(
            Map.entry("pronoun", 7),
            Map.entry("two-people", 7),
            Map.entry("person-and-place", 5),
            Map.entry("coordination", 5),
            Map.entry("far-name", 5),
            Map.entry("speakers", 5),
            Map.entry("quoted-speaker", 1),
            Map.entry("titles", 3),
            Map.entry("pleonastic", 5),
            Map.entry("company", 7),
            Map.entry("company-type", 5),
            Map.entry("apposition", 5),
            Map.entry("plural-object", 5),
            Map.entry("split-plural", 2),
            Map.entry("all", 79));

    @TempDir
    private static Path folder;

    private static Program program;
    private static String offline = "";

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        Path jar = Files.copy(ROOT.resolve("cli/target/arpent.jar"), folder.resolve("arpent.jar"));
        Files.copy(ROOT.resolve("encoder/target/arpent-encoder.jar"), folder.resolve("arpent-encoder.jar"));
        program = new Program(jar.toString(), Map.of(), List.of());
        Run download = program.run("download", "en-accurate");
        if (download.status() != 0) {
            assertThat(download.err()).containsAnyOf("HF_HUB_OFFLINE", "try again once online");
            offline = download.err();
            System.err.println("SKIPPED: the tests of en-accurate need its encoder. " + offline);
        }
    }

    @Test
    void resolvesAFewDocumentsAlikeOnAnyNumberOfThreads() throws IOException, InterruptedException {
        assumeTrue(offline.isEmpty(), offline);
        Path texts = Files.writeString(folder.resolve("texts.jsonl"), TEXTS);
        Run run = program.run("resolve", "--accurate", "--to", "json", "--threads", 1, texts);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(chains(run.out()))
                .contains(
                        List.of("Halden Marine", "its", "The company"),
                        List.of("Marta Quill", "She"),
                        List.of("the lighthouse", "its"),
                        List.of("the roses", "they"));
        assertThat(program.run("resolve", "--model", "en-accurate", "--to", "json", "--threads", 3, texts))
                .isEqualTo(run);
    }

    private static List<List<String>> chains(String lines) throws IOException {
        List<List<String>> chains = new ArrayList<>();
        for (String line : lines.lines().toList()) {
            for (Object entity : (List<?>) JSON.std.mapFrom(line).get("entities")) {
                List<?> mentions = (List<?>) ((Map<?, ?>) entity).get("mentions");
                chains.add(mentions.stream()
                        .map(mention -> (String) ((Map<?, ?>) mention).get("text"))
                        .toList());
            }
        }
        return chains;
    }

    /** The floors lie a little below what was measured, since processors round differently. */
    @Test
    void makesEnoughOfTheLinksThatAReaderExpects() throws IOException, InterruptedException {
        assumeTrue(offline.isEmpty(), offline);
        Process probes = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        program.classPath() + File.pathSeparator + ROOT.resolve("core/target/test-classes"),
                        "org.arpent.Probes",
                        "en",
                        "en-accurate")
                .redirectErrorStream(true)
                .start();
        String rates = new String(probes.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(probes.waitFor()).as(rates).isZero();
        Map<String, Integer> passed = Pattern.compile("(\\S+) +(\\d+)/\\d+")
                .matcher(rates)
                .results()
                .collect(Collectors.toMap(row -> row.group(1), row -> Integer.valueOf(row.group(2))));
        FLOORS.forEach((kind, floor) ->
                assertThat(passed.get(kind)).as("%s, of%n%s", kind, rates).isGreaterThanOrEqualTo(floor));
    }

    @Test
    void withoutTheAddOnNamesTheWayOut(@TempDir Path elsewhere) throws IOException, InterruptedException {
        Path jar = Files.copy(Path.of(program.classPath()), elsewhere.resolve("arpent.jar"));
        Run run = new Program(jar.toString(), Map.of(), List.of())
                .run("resolve", "--accurate", ROOT.resolve("examples/story.txt"));
        assertThat(run.err()).hasLineCount(1).contains("put arpent-encoder.jar beside arpent.jar");
        assertThat(run.status()).isEqualTo(1);
    }
}
