package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the linters and the tests of the Python package, on the packaged jars. Each is skipped with a message if the
 * Python on the PATH lacks what it needs, or fails if {@code CI=true}.
 */
@Timeout(1200)
class PythonIT {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final String PYTHON = System.getProperty("os.name").startsWith("Windows") ? "python" : "python3";
    private static final String HAS_MODULES = "import importlib.util, sys; "
            + "sys.exit(sys.version_info < (3, 10) or not all(map(importlib.util.find_spec, sys.argv[1:])))";

    @TempDir
    Path scratch;

    @ParameterizedTest(name = "{1}")
    @CsvSource({
        "., ruff format --diff, ruff",
        "., ruff check, ruff",
        "python, mypy, mypy spacy langchain_text_splitters llama_index",
        "python, pytest -q, pytest pip hatchling pandas spacy langchain_text_splitters llama_index"
    })
    void passes(String folder, String command, String modules) throws IOException, InterruptedException {
        if (!hasModules(modules)) {
            String why =
                    "'" + command + "' needs Python 3.10 or later, and 'pip install -r python/requirements-dev.txt'";
            assertThat(System.getenv("CI")).as(why).isNotEqualTo("true");
            System.err.println("SKIPPED: " + why);
            assumeTrue(false, why);
        }
        Run run = python(ROOT.resolve(folder), List.of("-m"), command);
        assertThat(run.status()).as("%s", run.out()).isZero();
        System.out.print(command + ": " + run.out());
    }

    private boolean hasModules(String modules) throws InterruptedException {
        try {
            return python(ROOT, List.of("-c", HAS_MODULES), modules).status() == 0;
        } catch (IOException noPython) {
            return false;
        }
    }

    private Run python(Path folder, List<String> options, String words) throws IOException, InterruptedException {
        Path output = scratch.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(Stream.of(List.of(PYTHON), options, List.of(words.split(" ")))
                        .flatMap(List::stream)
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().remove("ARPENT_CLASSPATH");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            return new Run(process.waitFor(), new String(Files.readAllBytes(output), UTF_8), "");
        } finally {
            process.destroy();
        }
    }
}
