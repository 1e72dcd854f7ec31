package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code ./arpent} in a checkout of one source file, with scripts that stand in for Maven and Java. */
@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final String BUILDS = """
            echo from maven "$*"; echo jar > cli/target/arpent.jar
            mkdir -p documents/target; echo readers > documents/target/arpent-documents.jar
            case $* in *encoder*) mkdir -p encoder/target; echo add-on > encoder/target/arpent-encoder.jar; esac""";

    @TempDir
    Path folder;

    private Path checkout;
    private String javaOptions = "-Xmx1g -Dstar=*";

    @BeforeEach
    void checkOut() throws IOException {
        checkout = folder.resolve("a checkout");
        Files.writeString(
                Files.createDirectories(checkout.resolve("core/src/main")).resolve("A.java"), "");
        script(checkout.resolve("arpent"), Files.readString(ROOT.resolve("arpent")));
        Files.copy(
                ROOT.resolve("cli/src/dist/conf/java.sh"),
                Files.createDirectories(checkout.resolve("cli/src/dist/conf")).resolve("java.sh"));
        Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(folder.resolve("bin/link"), Path.of("../a checkout/arpent"));
        script(folder.resolve("bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$PWD\" \"$LC_ALL\" \"$@\"; exit 2");
        maven(BUILDS);
    }

    @Test
    void buildsOnceAndHandsOnEverythingThroughALink() throws IOException, InterruptedException {
        Run first = launch("resolve", "a b", "*", "");
        assertThat(first.status()).isEqualTo(2);
        assertThat(first.err()).contains("arpent: building", "from maven");
        assertThat(first.out())
                .startsWith(folder.toRealPath() + "\nC.UTF-8\n")
                .contains("\n-Xmx1g\n-Dstar=*\n-jar\n" + checkout.toRealPath())
                .endsWith("\nresolve\na b\n*\n\n")
                .doesNotContain("maven");
        assertThat(checkout.resolve("cli/target/launcher/arpent-documents.jar")).hasContent("readers");
        assertThat(launch("resolve", "a b", "*", "")).isEqualTo(new Run(2, first.out(), ""));
    }

    @Test
    void buildsAgainAfterAChangeUntilItSucceeds() throws IOException, InterruptedException {
        launch();
        Files.setLastModifiedTime(checkout.resolve("cli/target/arpent.jar"), FileTime.fromMillis(0));
        maven(BUILDS + "; exit 1");
        Run failed = launch();
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.out()).isEmpty();
        assertThat(failed.err()).endsWith("arpent: error: the build failed\n");
        maven(BUILDS);
        assertThat(launch().err()).contains("from maven");
        assertThat(launch().err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "resolve --accurate a.txt",
                "download",
                "inspect fr-accurate",
                "train --encoder=name corpus",
                "train --base en-accurate corpus",
                "rewrite --model en-accurate",
                "resolve --model encoded.arpent",
                "serve --model=encoded.arpent"
            })
    void buildsTheEncoderModuleOnceACommandNeedsIt(String command) throws IOException, InterruptedException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("encoded.arpent")))) {
            zip.putNextEntry(new ZipEntry("manifest.json"));
            zip.write("{\"encoder\": {}}".getBytes(UTF_8));
        }
        Path addOn = checkout.resolve("cli/target/launcher/arpent-encoder.jar");

        assertThat(launch("resolve", "--model", "en", "download").err()).contains("-pl cli -am");
        assertThat(addOn).doesNotExist();
        assertThat(launch(command.split(" ")).err()).contains("-pl cli,encoder -am");
        assertThat(addOn).hasContent("add-on");
        assertThat(launch(command.split(" ")).err()).isEmpty();
    }

    @Test
    void keepsTheYoungHeapSmallForAnAccurateModelUnlessTheHeapIsChosen() throws IOException, InterruptedException {
        assertThat(launch("resolve", "--accurate").out()).doesNotContain("MaxNewSize");
        javaOptions = "";
        assertThat(launch("resolve").out()).doesNotContain("MaxNewSize");
        assertThat(launch("resolve", "--accurate").out()).contains("-XX:MaxNewSize=160m", "-XX:+UseSerialGC");
    }

    @Test
    void tunesJavaForAShortRunButNotForTheService() throws IOException, InterruptedException {
        assertThat(launch("chunk").out()).contains("-XX:-C1ProfileCalls").doesNotContain("NewRatio");
        javaOptions = "";
        assertThat(launch("chunk").out()).contains("-XX:-C1ProfileCalls", "NewRatio");
        assertThat(launch("serve").out()).doesNotContain("C1ProfileCalls", "NewRatio");
    }

    @Test
    void saysWhenJavaIsMissing() throws IOException, InterruptedException {
        Files.delete(folder.resolve("bin/java"));
        Run run = launch();
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("arpent: error: Java 17 or later is needed");
    }

    @Test
    void startsTheArchiveWithTheSameOptions() throws IOException, InterruptedException {
        List<String> fromCheckout = launch().out().lines().toList();
        Path dist = checkout.resolve("cli/src/dist");
        script(
                Files.createDirectory(dist.resolve("bin")).resolve("arpent"),
                Files.readString(ROOT.resolve("cli/src/dist/bin/arpent")));
        Files.delete(folder.resolve("bin/link"));
        Files.createSymbolicLink(folder.resolve("bin/link"), dist.resolve("bin/arpent"));
        assertThat(launch().out().lines().toList())
                .contains("@" + dist.toRealPath().resolve("conf/jvm.options"), "-XX:+UseParallelGC")
                .startsWith(fromCheckout.subList(0, fromCheckout.size() - 1).toArray(String[]::new))
                .endsWith(dist.toRealPath().resolve("lib/arpent.jar").toString());
    }

    private void maven(String commands) throws IOException {
        script(folder.resolve("bin/mvn"), "#!/bin/sh\n" + commands);
    }

    private static void script(Path file, String content) throws IOException {
        Files.setPosixFilePermissions(Files.writeString(file, content), PosixFilePermissions.fromString("rwx------"));
    }

    private Run launch(String... args) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(folder.resolve("bin/link").toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().merge("PATH", folder.resolve("bin").toString(), (path, own) -> own + ":" + path);
        builder.environment().put("JAVA_HOME", folder.toString());
        builder.environment().put("JAVA_OPTS", javaOptions);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
