package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of the README and the manual that show output, and compares it with what they show. These are the
 * {@code console} blocks, the {@code json} blocks that hold a result, and the {@code java} blocks whose output follows
 * in comment lines. A command whose output is not shown belongs in an {@code sh} block, which is not run.
 */
@Timeout(600)
class DocExamplesTest {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String SHOWN_ADDRESS = "127.0.0.1:8080";
    private static final String JSON_STRING = "\"(?:[^\"\\\\]|\\\\.)*+\"";

    private record Block(String page, String text) {}

    private static List<Block> blocks(String language) throws IOException {
        List<Block> blocks = new ArrayList<>();
        try (Stream<Path> manual = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), manual.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(
                                block -> blocks.add(new Block(page.getFileName().toString(), block.group(1))));
            }
        }
        return blocks;
    }

    private static ProcessBuilder process(String... command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(ROOT.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA", JAVA);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("no_proxy", "127.0.0.1");
        return builder;
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Process process = process(command).start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(String.join(" ", command)).isZero();
        return out;
    }

    /** The launcher would start a build inside this one, so the classes under test stand in for it. */
    private static String shell(String line) throws IOException, InterruptedException {
        String arpent = Matcher.quoteReplacement("\"$JAVA\" " + Main.class.getName() + " ");
        return run("bash", "-o", "pipefail", "-c", line.replaceAll("(?<=^|\\| )(\\./)?arpent ", arpent));
    }

    /** The commands of a block, each with the lines that follow it. */
    private static List<String[]> commands(String block) {
        return Pattern.compile("(?m)^\\$ ")
                .splitAsStream(block)
                .skip(1)
                .map(example -> example.split("\n", 2))
                .toList();
    }

    private static boolean needsServer(Block block) {
        return block.text.contains(SHOWN_ADDRESS);
    }

    @Test
    void theShellExamplesPrintWhatIsShown() throws IOException, InterruptedException {
        int checked = 0;
        for (Block block : blocks("console")) {
            for (String[] example : needsServer(block) ? List.<String[]>of() : commands(block.text)) {
                assertThat(shell(example[0]))
                        .as("%s: %s", block.page, example[0])
                        .isEqualTo(example[1]);
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(4);
    }

    /** The server takes a free port, and the examples are pointed at that one. */
    @Test
    void theServiceExamplesPrintWhatIsShown() throws IOException, InterruptedException {
        List<Block> blocks =
                blocks("console").stream().filter(DocExamplesTest::needsServer).toList();
        assertThat(blocks).isNotEmpty();
        Process server = process(JAVA, Main.class.getName(), "serve", "--port", "0")
                .redirectErrorStream(true)
                .start();
        try {
            String greeting = server.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.contains("http://127.0.0.1:"))
                    .findFirst()
                    .orElseThrow();
            String address = greeting.replaceFirst(".*http://(127\\.0\\.0\\.1:\\d+).*", "$1");
            for (Block block : blocks) {
                for (String[] example : commands(block.text.replace(SHOWN_ADDRESS, address))) {
                    String out = example[0].endsWith("arpent serve") ? greeting : shell(example[0]);
                    assertThat(out.stripTrailing())
                            .as("%s: %s", block.page, example[0])
                            .isEqualTo(example[1].stripTrailing());
                }
            }
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    /** A result holds its own input: the text that was resolved, or the original of a rewriting. */
    @Test
    void theJsonResultsAreWhatTheCommandsWrite(@TempDir Path folder) throws IOException, InterruptedException {
        List<Block> results = blocks("json").stream()
                .filter(block -> block.text.contains("\"language\":"))
                .toList();
        assertThat(results).hasSizeGreaterThan(1);
        for (Block result : results) {
            String shown = result.text.replaceAll("(" + JSON_STRING + ")|\\s+", "$1");
            boolean rewritten = shown.contains("\"edits\":");
            Path input = Files.writeString(
                    folder.resolve("input.jsonl"),
                    "{\"id\":%s,\"text\":%s}"
                            .formatted(field(shown, "id"), field(shown, rewritten ? "original" : "text")));
            String command = rewritten ? "rewrite" : "resolve";
            assertThat(run(JAVA, Main.class.getName(), command, "--to", "json", input.toString()))
                    .as(result.page)
                    .isEqualTo(shown + "\n");
        }
    }

    private static String field(String json, String name) {
        Matcher first = Pattern.compile('"' + name + "\":(" + JSON_STRING + ")").matcher(json);
        assertThat(first.find()).as("a field '%s' in %s", name, json).isTrue();
        return first.group(1);
    }

    @Test
    void theJavaExamplesPrintWhatTheirCommentsShow(@TempDir Path folder) throws IOException, InterruptedException {
        List<Block> examples = blocks("java").stream()
                .filter(block -> block.text.contains("System.out") && block.text.contains("\n// "))
                .toList();
        assertThat(examples).isNotEmpty();
        for (Block example : examples) {
            Path source = Files.writeString(
                    folder.resolve("Example.java"),
                    "import org.arpent.*;\nclass Example { public static void main(String[] args) {\n" + example.text
                            + "}}\n");
            String shown = example.text
                    .lines()
                    .filter(line -> line.startsWith("// "))
                    .map(line -> line.substring(3) + "\n")
                    .collect(Collectors.joining());
            assertThat(run(JAVA, source.toString()))
                    .as(example.page)
                    .isNotEmpty()
                    .isEqualTo(shown);
        }
    }
}
