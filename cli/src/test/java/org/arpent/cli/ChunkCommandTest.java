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
        assertThat(Run.of("chunk", "--size", 25, line).out().lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith(
                        "{\"document\":\"d\",\"start\":25,\"end\":34,\"text\":\"Nadia\\n\\nShe left.\",\"original\":\"She left.\"")
                .contains("\"edits\":[]", "\"name\":\"Nadia\",\"type\":\"person\",\"confidence\":0.9")
                .endsWith("\"context\":\"Nadia\",\"title\":\"\",\"headings\":[],\"url\":\"u\"}");
        assertThat(Run.of("chunk", "--size", 25, "--rewrite", "--context-size", 0, line)
                        .out())
                .contains("\"text\":\"Nadia left.\"", "\"edits\":[{\"start\":25,\"end\":28,");
    }

    @Test
    void takesTheTitleFromAFieldOrAColumn() throws IOException {
        Run expected = new Run(0, "Weather\n\nRain fell.\n\n-----\n\n", "");
        Path line = file("a.jsonl", "{\"title\": \"Weather\", \"text\": \"Rain fell.\"}");
        assertThat(Run.of("chunk", "--to", "text", line)).isEqualTo(expected);
        assertThat(Run.of("chunk", "--to", "text", file("a.csv", "Title,text\nWeather,Rain fell.\n")))
                .isEqualTo(expected);
        assertThat(Run.of("chunk", line).out()).containsOnlyOnce("\"title\"").doesNotContain("warnings");
    }

    @Test
    void endsEachPieceOfTextWithARule() throws IOException {
        assertThat(Run.of("chunk", "--size", 12, "--to", "text", file("a.txt", "Rain fell.\n\nSnow came.\n")))
                .isEqualTo(new Run(0, "Rain fell.\n\n-----\n\nSnow came.\n\n-----\n\n", ""));
    }

    @Test
    void cutsAtHeadingsAndNeverInsideInlineCode() throws IOException {
        Path page = file("a.md", "# Sky\n\nRain fell.\n\n## Snow\n\nSnow came.\n\nType `a b. C d` now.\n");
        assertThat(Run.of("chunk", "--size", 30, "--to", "text", page).out().split("\n\n-----\n\n"))
                .containsExactly(
                        "# Sky\n\nRain fell.",
                        "Sky > Snow\n\n## Snow\n\nSnow came.",
                        "Sky > Snow\n\nType `a b. C d` now.");
        assertThat(Run.of("chunk", "--size", 1, "--to", "text", page).out()).contains("`a b. C d`");
    }

    @Test
    void givesNoPieceForABlankText() throws IOException {
        assertThat(Run.of("chunk", file("a.txt", " \n"))).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void refusesSizesThatCannotWork() throws IOException {
        Path text = file("a.txt", "Yes");
        assertThat(Run.of("chunk", "--size", 0, text).status()).isEqualTo(2);
        assertThat(Run.of("chunk", "--size", 100, "--overlap", 51, text).err())
                .contains("--overlap", "half the size, 50");
        assertThat(Run.of("chunk", "--tokenizer", "bert", text).err()).contains("cl100k_base, o200k_base");
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
