package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RewriteCommandTest {
    @TempDir
    Path folder;

    @Test
    void changesNothingButThePronouns() throws IOException {
        assertThat(Run.of("rewrite", file("a.txt", "  Nadia sold her kayak.\r\n\r\nThe end")))
                .isEqualTo(new Run(0, "  Nadia sold Nadia's kayak.\r\n\r\nThe end", ""));
        assertThat(Run.of("rewrite", file("empty.txt", ""))).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void listsEditsInCodePoints() throws IOException {
        assertThat(Run.of("rewrite", "--to", "json", file("a.txt", "🦊\n\nNadia sold her kayak."))
                        .out())
                .startsWith("{\"id\":\"a\",\"language\":\"en\",\"text\":\"🦊\\n\\nNadia sold Nadia's kayak.\"")
                .contains("\"edits\":[{\"start\":14,\"end\":17,\"original\":\"her\",\"replacement\":\"Nadia's\"");
    }

    @Test
    void partsDocumentsByABlankLine() throws IOException {
        Path lines = file("b.jsonl", "{\"text\": \"Two.\"}\n{\"text\": \"Three.\"}\n");
        assertThat(Run.of("rewrite", file("a.txt", "One."), lines).out()).isEqualTo("One.\n\nTwo.\n\nThree.\n");
    }

    @Test
    void keepsToItsThreshold() throws IOException {
        Path text = file("a.txt", "Nadia sold her kayak.");
        assertThat(Run.of("rewrite", "--threshold", "1", text).out()).isEqualTo("Nadia sold her kayak.");
        assertThat(Run.of("rewrite", "--threshold", "50", text).status()).isEqualTo(2);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
