package org.arpent;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The corpora and scorer values that lie beside the checkout. */
public final class Shared {
    private Shared() {}

    /** A path under ../shared. Without that folder the calling test is skipped, or fails when CI=true. */
    public static Path path(String relative) {
        Path shared = Path.of(System.getProperty("arpent.root", ".."))
                .resolve("../shared")
                .normalize();
        if ("true".equals(System.getenv("CI"))) {
            assertTrue(Files.isDirectory(shared), "CI needs " + shared);
        }
        assumeTrue(Files.isDirectory(shared), "needs " + shared);
        return shared.resolve(relative);
    }
}
