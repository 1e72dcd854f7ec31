package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompletionCommandTest {
    @Test
    void offersCommandsAndValuesAsUsersWriteThem() {
        assertThat(Run.of("completion").out())
                .contains("_picocli_arpent_resolve", "--max-body", "\"best-first\"")
                .doesNotContain("BEST_FIRST");
    }
}
