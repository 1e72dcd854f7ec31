package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    @Test
    void showsThePathTheFeaturesAndTheRivals(@TempDir Path folder) throws IOException {
        Run run = Run.of("explain", Files.writeString(folder.resolve("two.txt"), "Lea met Anna at noon. She waved."));
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .startsWith("two: 1 link\n\n\"She\" (sentence 2) -> \"Lea\" (sentence 1), confidence 0.")
                .contains("path      right-type = pronoun > left-type = name")
                .containsPattern("features  [+-]\\d\\.\\d\\d  \\w")
                .containsPattern("rivals +0\\.\\d\\d  \"Anna\"");
    }

    @Test
    void inspectShowsABundledModelsCardAndTree() {
        assertThat(Run.of("inspect", "en").out())
                .contains("CC BY-SA 4.0", "GAP", "WinoBias", "Weaknesses", "right-type = pronoun");
    }
}
