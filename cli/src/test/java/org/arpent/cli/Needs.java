package org.arpent.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a test needs from outside the checkout. Without it the test is skipped, or fails when CI=true. */
final class Needs {
    private Needs() {}

    /** A path under ../shared. */
    static Path shared(String relative) {
        Path shared =
                Path.of(System.getProperty("arpent.root", ".."), "../shared").normalize();
        require(Files.isDirectory(shared), shared.toString());
        return shared.resolve(relative);
    }

    /** A program on the PATH. */
    static void program(String name) {
        require(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
                name);
    }

    private static void require(boolean present, String what) {
        assertTrue(present || !"true".equals(System.getenv("CI")), "CI needs " + what);
        assumeTrue(present, "needs " + what);
    }
}
