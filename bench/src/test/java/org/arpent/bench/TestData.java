package org.arpent.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.arpent.Resolver;
import org.arpent.analysis.encoder.EncoderException;

/** What the tests need from outside the checkout. */
final class TestData {
    private TestData() {}

    /** The corpora beside the checkout. Without them the calling test is skipped, or fails when CI=true. */
    static Corpora corpora() {
        Path folder = CheckoutFiles.path("../shared/data").normalize();
        if ("true".equals(System.getenv("CI"))) {
            assertThat(folder).isDirectory();
        }
        assumeTrue(Files.isDirectory(folder), "needs " + folder);
        return new Corpora(folder);
    }

    /** A bundled model that is ready to run. The calling test is skipped if its encoder cannot be downloaded. */
    static Resolver prepared(String name) {
        Resolver resolver = Resolver.bundled(name);
        try {
            resolver.prepare();
        } catch (EncoderException e) {
            assertThat(e.getMessage()).containsAnyOf("HF_HUB_OFFLINE", "try again once online");
            System.err.println("SKIPPED: " + e.getMessage());
            abort(e.getMessage());
        }
        return resolver;
    }
}
