package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: signals, a full disk, a closed pipe, a small heap, a locale. */
@Timeout(180)
@DisabledOnOs(OS.WINDOWS)
class ProcessTest {
    private static final String LINE = "{\"id\":\"a\",\"text\":\"" + "word ".repeat(200) + "\"}\n";

    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @TempDir
    Path results;

    private Path old;

    @BeforeEach
    void writeAnOldResult() throws IOException {
        old = Files.writeString(results.resolve("out"), "old");
    }

    @AfterEach
    void stop() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void speaksUtf8InAnAsciiLocale() throws IOException {
        Process process = start("", "", "convert", "-", "--to", "json");
        try (OutputStream in = process.getOutputStream()) {
            in.write("Zoé 🦊".getBytes(UTF_8));
        }
        assertThat(output(process)).isEqualTo("{\"id\":\"stdin\",\"text\":\"Zoé 🦊\"}\n");
    }

    @Test
    void readsAndWritesAlikeInTurkish() throws IOException {
        Path key = Visits.write(folder.resolve("key"), 2, 1);
        Object[] score = {"score", key, key, "--match", "PARTIAL", "--zeros", "LINEAR", "--per-document"};
        assertThat(output(start("", "-Duser.language=tr -Duser.country=TR", score)))
                .contains("100.00", "--match partial")
                .isEqualTo(Run.of(score).out());
    }

    @Test
    void endsQuietlyWhenThePipeCloses() throws IOException, InterruptedException {
        Process process = start("", "", "convert", file(LINE.repeat(500)), "--to", "json");
        process.getInputStream().close();
        assertThat(errors(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void leavesNothingBehindWhenItIsStopped() throws IOException, InterruptedException {
        Process process = halfWay();
        process.toHandle().destroy();
        assertThat(process.waitFor()).isEqualTo(143);
        assertOnlyTheOldResult();
    }

    @Test
    void clearsUpAfterAKilledRunButNotAfterOneAtWork() throws IOException, InterruptedException {
        Process process = halfWay();
        Object[] other = {"convert", file(LINE), "--to", "json", "-o", results.resolve("other")};
        assertThat(Run.of(other).status()).isZero();
        assertThat(results()).hasSize(3);
        process.toHandle().destroyForcibly();
        process.waitFor();
        assertThat(Run.of(other).status()).isZero();
        Files.delete(results.resolve("other"));
        assertOnlyTheOldResult();
    }

    @Test
    void keepsTheOldFileWhenTheNewOneDoesNotFit() throws IOException, InterruptedException {
        assertFails(
                start("ulimit -f 20;", "", "convert", file(LINE.repeat(100)), "--to", "json", "-o", old),
                "out: File too large");
    }

    @Test
    void tellsOfAFullDiskUnderStandardOutput() throws IOException, InterruptedException {
        assumeTrue(Files.exists(Path.of("/dev/full")));
        assertFails(start("exec >/dev/full;", "", "convert", file(LINE), "--to", "json"), "standard output: No space");
    }

    @Test
    void givesAdviceWhenAWorkerRunsOutOfMemory() throws IOException, InterruptedException {
        Process process =
                start("", "-Xmx12m", "resolve", file(LINE.repeat(4)), "--threads", "2", "--keep-going", "-o", old);
        assertFails(process, "JAVA_OPTS=-Xmx1g");
    }

    @Test
    void givesAdviceWhenTrainingRunsOutOfMemory() throws IOException, InterruptedException {
        Path corpus = Visits.write(folder.resolve("corpus"), 3, 1);
        assertFails(start("", "-Xmx12m", "train", corpus, "--lang", "en", "-o", old), "JAVA_OPTS=-Xmx1g");
    }

    @Test
    void refusesAHugeTextUnderASmallHeap() throws IOException, InterruptedException {
        Path huge = file("word ".repeat(14_000_000));
        assertFails(start("", "-Xmx64m", "convert", huge, "--to", "json", "-o", old), "--max-characters");
    }

    /** A run that has written some of its output, and waits for more input. */
    private Process halfWay() throws IOException, InterruptedException {
        Process process = start("", "", "convert", "-", "--to", "json", "-o", old);
        process.getOutputStream().write(LINE.repeat(2000).getBytes(UTF_8));
        process.getOutputStream().flush();
        while (results().stream().noneMatch(file -> file.toFile().length() > LINE.length())) {
            Thread.sleep(20);
        }
        return process;
    }

    private void assertFails(Process process, String words) throws IOException, InterruptedException {
        assertThat(errors(process))
                .hasLineCount(1)
                .startsWith("arpent: error: ")
                .contains(words);
        assertThat(process.waitFor()).isEqualTo(1);
        assertOnlyTheOldResult();
    }

    private void assertOnlyTheOldResult() throws IOException {
        assertThat(results()).containsExactly(old);
        assertThat(old).hasContent("old");
    }

    private List<Path> results() throws IOException {
        try (Stream<Path> files = Files.list(results)) {
            return files.toList();
        }
    }

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("in"), content);
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    private static String errors(Process process) throws IOException {
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }

    /** @param shell commands that come before Java, in its process */
    private Process start(String shell, String options, Object... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                shell + " exec \"$0\" -XX:TieredStopAtLevel=1 -XX:-UsePerfData " + options + " \"$@\"",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(args).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        started.add(process);
        return process;
    }
}
