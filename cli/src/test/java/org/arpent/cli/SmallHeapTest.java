package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused as such, and is not held first: each file here would fill the heap. */
class SmallHeapTest {
    @TempDir
    Path folder;

    @Test
    void namesTheLimitAndNotTheHeap() throws IOException, InterruptedException {
        file("1.txt", "", "Zoé — left. ", 900_000);
        file("2.jsonl", "{\"text\": \"", "Zoé — left. ", 900_000);
        file("3.jsonl", "{\"sentences\": [[", "\"a\",", 2_000_000);
        file("4.conll", "#begin document (a)\n", "a\t0\t0\ta\t-\n", 410_000);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx24m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(
                "convert",
                "--to=json",
                "--keep-going",
                "--max-characters=1000000",
                "--max-words=20000",
                "1.txt",
                "2.jsonl",
                "3.jsonl",
                "4.conll"));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(said)
                .containsSubsequence(
                        "1.txt",
                        "--max-characters",
                        "2.jsonl",
                        "--max-characters",
                        "3.jsonl",
                        "--max-words",
                        "4.conll",
                        "--max-words");
    }

    private void file(String name, String start, String piece, int times) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            out.append(start).append(piece.repeat(times));
        }
    }
}
