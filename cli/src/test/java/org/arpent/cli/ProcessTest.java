package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. */
@Timeout(120)
class ProcessTest {
    @TempDir
    Path folder;

    @Test
    void speaksUtf8InAnAsciiLocale() throws IOException {
        Process process = convert("-");
        try (OutputStream in = process.getOutputStream()) {
            in.write("Zoé 🦊".getBytes(UTF_8));
        }
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo("{\"id\":\"stdin\",\"text\":\"Zoé 🦊\"}\n");
    }

    @Test
    void endsQuietlyWhenThePipeCloses() throws IOException, InterruptedException {
        Process process = convert(Files.writeString(folder.resolve("long.txt"), "word ".repeat(100_000))
                .toString());
        process.getInputStream().close();
        assertThat(errors(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void givesAdviceWhenMemoryRunsOut() throws IOException, InterruptedException {
        Process process = convert(Files.writeString(folder.resolve("huge.txt"), "word’".repeat(1_900_000))
                .toString());
        assertThat(errors(process)).hasLineCount(1).contains("out of memory", "JAVA_OPTS=-Xmx1g");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    private static String errors(Process process) throws IOException {
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }

    private static Process convert(String input) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx16m"));
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), Main.class.getName(), "convert", input, "--to", "json"));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }
}
