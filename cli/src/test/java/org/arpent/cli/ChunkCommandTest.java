package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesALineForEachPieceInCodePoints() throws IOException {
        Path line = file(
                "a.jsonl", "{\"id\": \"d\", \"text\": \"🦊\\n\\nNadia sold her kayak. She left.\", \"url\": \"u\"}");
        assertThat(Run.of("chunk", "--size", 25, "--threshold", 0.5, line).out().lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith(
                        "{\"document\":\"d\",\"start\":25,\"end\":34,\"text\":\"Nadia left.\",\"original\":\"She left.\"")
                .contains("\"edits\":[{\"start\":25,\"end\":28,")
                .endsWith("\"name\":\"Nadia\",\"type\":\"person\"}],\"url\":\"u\"}");
    }

    @Test
    void endsEachPieceOfTextWithARule() throws IOException {
        assertThat(Run.of("chunk", "--size", 12, "--to", "text", file("a.txt", "Rain fell.\n\nSnow came.\n")))
                .isEqualTo(new Run(0, "Rain fell.\n\n-----\n\nSnow came.\n\n-----\n\n", ""));
    }

    @Test
    void givesNoPieceForABlankText() throws IOException {
        assertThat(Run.of("chunk", file("a.txt", " \n"))).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void refusesSizesThatCannotWork() throws IOException {
        Path text = file("a.txt", "Yes");
        assertThat(Run.of("chunk", "--size", 0, text).status()).isEqualTo(2);
        assertThat(Run.of("chunk", "--size", 100, "--overlap", 51, text).err()).contains("between 0 and 50");
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
