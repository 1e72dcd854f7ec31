package org.arpent.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the tests need of the checkout's history and surroundings. Without it a test is skipped, or fails when CI=true. */
final class Checkout {
    static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));

    private Checkout() {}

    /** Writes what a git command prints to a file, and returns the file. */
    static Path git(Path output, String... arguments) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        require(succeeds(command, output), "a full clone, for " + String.join(" ", command));
        return output;
    }

    /** A corpus of the data folder that lies beside the checkout. */
    static Path corpus(String name) {
        Path corpus = ROOT.resolve("../shared/data").resolve(name).normalize();
        require(Files.isDirectory(corpus), corpus.toString());
        return corpus;
    }

    private static void require(boolean present, String what) {
        if (!present) {
            String reason = "NOT checked: this test needs " + what;
            assertThat(System.getenv("CI")).as(reason).isNotEqualTo("true");
            System.err.println(reason);
            abort(reason);
        }
    }

    private static boolean succeeds(List<String> command, Path output) throws InterruptedException {
        try {
            return new ProcessBuilder(command)
                            .directory(ROOT.toFile())
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .redirectOutput(output.toFile())
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException withoutGit) {
            return false;
        }
    }
}
