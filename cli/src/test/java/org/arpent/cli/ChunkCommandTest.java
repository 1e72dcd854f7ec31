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
    void cutsAtHeadingsAndNeverInsideCode() throws IOException {
        String code = "```\nrun it\n\nstop it. Run it again, and again.\n```";
        Path page =
                file("a.md", "# Rain\n\nRain fell.\n\n## Snow\n\nSnow came.\n\n" + code + "\n\nType `a b. C d` now.\n");
        assertThat(Run.of("chunk", "--size", 40, "--to", "text", page).out().split("\n\n-----\n\n"))
                .containsExactly("# Rain\n\nRain fell.", "## Snow\n\nSnow came.", code, "Type `a b. C d` now.");
        assertThat(Run.of("chunk", "--size", 1, "--to", "text", page).out()).contains(code, "`a b. C d`");
    }

    @Test
    void keepsALabelWithItsTurn() throws IOException {
        Path chat = file("a.txt", "Raj: Rain fell.\nEve: Snow came.\nRaj: Hail next.\nEve: Then sun.\n");
        assertThat(Run.of("chunk", "--size", 32, "--to", "text", chat).out().split("\n\n-----\n\n"))
                .containsExactly("Raj: Rain fell.\nEve: Snow came.", "Raj: Hail next.\nEve: Then sun.");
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
