package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's examples, and holds it to the output that it shows. */
@Timeout(300)
class ReadmeTest {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASSES = System.getProperty("java.class.path");

    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("README.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static String run(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(ROOT.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA", JAVA);
        builder.environment().put("CLASSPATH", CLASSES);
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(String.join(" ", command)).isZero();
        return out;
    }

    @Test
    void theShellExamplesPrintWhatIsShown() throws IOException, InterruptedException {
        List<String> examples = blocks("console").stream()
                .flatMap(block ->
                        Pattern.compile("(?m)^\\$ ").splitAsStream(block).skip(1))
                .toList();
        assertThat(examples).hasSizeGreaterThan(2);
        for (String example : examples) {
            String[] parts = example.split("\n", 2);
            // The launcher would start a build inside this one, so the classes under test stand in for it.
            String command = parts[0].replace("./arpent", "\"$JAVA\" " + Main.class.getName());
            assertThat(run("bash", "-o", "pipefail", "-c", command)).isEqualTo(parts[1]);
        }
    }

    @Test
    void theJavaExamplePrintsWhatItsCommentsShow(@TempDir Path folder) throws IOException, InterruptedException {
        String example = blocks("java").get(0);
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                "import org.arpent.*;\nclass Example { public static void main(String[] args) {\n" + example + "}}\n");
        String shown = example.lines()
                .filter(line -> line.startsWith("// "))
                .map(line -> line.substring(3) + "\n")
                .collect(Collectors.joining());
        assertThat(run(JAVA, source.toString())).isNotEmpty().isEqualTo(shown);
    }
}
