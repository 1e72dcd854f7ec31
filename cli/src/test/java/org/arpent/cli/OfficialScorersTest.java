package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands and files that stand in for scorer.pl and corefud-scorer.py, as scripts call them. */
class OfficialScorersTest {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final String RULE = "-".repeat(74);
    private static final String RATIO = "\\([0-9.]+ / [0-9.]+\\) ([0-9.]+)%";
    private static final Pattern TOTALS = Pattern.compile(
            ".*Coreference: Recall: " + RATIO + "\tPrecision: " + RATIO + "\tF1: ([0-9.]+)%.*", Pattern.DOTALL);

    @TempDir
    Path folder;

    private Path key;
    private Path response;

    @BeforeEach
    void write() throws IOException {
        key = Columns.write(folder.resolve("key"), "a Al/(1) he/(1) his/(1) cat", "b Bo/(1) she/(1) x/(2)");
        response = Columns.write(folder.resolve("response"), "a Al/(1) he/(1) his cat/(1)", "b Bo/(1) she/(1) x");
    }

    @Test
    void printsTheTotalsOfScorerPlLineForLine() {
        assertThat(Run.of("conll-scorer", "MUC", key, response, "none"))
                .isEqualTo(new Run(0, """
                version: 8.01 (Arpent)

                ====== TOTALS =======
                Identification of Mentions: Recall: (4 / 6) 66.66%\tPrecision: (4 / 5) 80%\tF1: 72.72%
                RULE
                Coreference: Recall: (2 / 3) 66.66%\tPrecision: (2 / 3) 66.66%\tF1: 66.66%
                RULE
                """.replace("RULE", RULE), ""));
    }

    @Test
    void givesTheFiveBlocksOfAll() {
        assertThat(Run.of("conll-scorer", "all", key, response, "none").out().lines())
                .filteredOn(line -> line.startsWith("METRIC"))
                .containsExactly("METRIC muc:", "METRIC bcub:", "METRIC ceafm:", "METRIC ceafe:", "METRIC blanc:");
    }

    @Test
    void givesEachDocumentWithoutAFourthArgument() {
        String out = Run.of("conll-scorer", "muc", key, response).out();
        assertThat(out).contains("""
                (b); part 000:
                Total key mentions: 3
                Total response mentions: 2
                Strictly correct identified mentions: 2
                Partially correct identified mentions: 0
                No identified: 1
                Invented: 0
                Recall: (1 / 1) 100%\t""", "(a); part 000:\n");
        assertThat(f1(out)).isEqualTo("66.66");
    }

    @ParameterizedTest
    @CsvSource({"(a); part 000, 50", "(b); part 000, 100", "b, 100"})
    void scoresOneDocumentByName(String name, String f1) {
        Run run = Run.of("conll-scorer", "muc", key, response, name);
        assertThat(run.out()).contains("\n" + name + ":\n").containsOnlyOnce("Total key mentions");
        assertThat(f1(run.out())).isEqualTo(f1);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void refusesTheNameOfNoDocument() {
        assertThat(Run.of("conll-scorer", "muc", key, response, "(a); part 001"))
                .isEqualTo(new Run(1, "", "arpent: error: " + key + ": no document is named '(a); part 001'\n"));
    }

    @Test
    void scoresOtherWordsByPositionButRefusesAnotherNumberOfThem() throws IOException {
        Columns.write(response, "a w/(1) w/(1) w w/(1)", "b w/(1) w/(1) w");
        Run run = Run.of("conll-scorer", "muc", key, response, "none");
        assertThat(f1(run.out())).isEqualTo("66.66");
        assertThat(run.err())
                .contains("warning", "at word 1", "as scorer.pl does")
                .doesNotContain("--ignore-words");

        Columns.write(response, "a Al/(1) he/(1) his", "b Bo/(1) she/(1) x");
        run = Run.of("conll-scorer", "muc", key, response, "none");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void printsTheLinesOfTheCorefUdScorer() {
        assertThat(corefud("-x -m muc bcub ceafe")).isEqualTo(new Run(0, """
                The scorer is evaluating coreferential mentions, zeros (using dependent match method) using exact match evaluation setting.
                The following metrics will be evaluated: muc, bcub, ceafe

                muc
                Recall: 66.67  Precision: 66.67  F1: 66.67
                bcub
                Recall: 66.67  Precision: 66.67  F1: 66.67
                ceafe
                Recall: 83.33  Precision: 83.33  F1: 83.33
                CoNLL score: 72.22
                """, ""));
        assertThat(corefud("-m muc lea").out()).contains("\nlea\n").doesNotContain("CoNLL score");
    }

    @ParameterizedTest
    @CsvSource({
        "-sx, --keep-singletons --match exact",
        "--metrics=muc, -m muc",
        "-smmuc, -s -m muc",
        "-x -a partial, -a exact",
        "--keep --metric muc --zero=linear, -s -m muc -z linear",
        "-m lea -a partial -m muc bcub -a exact, -m muc bcub -a exact",
        "-m muc all, -a head -z dependent"
    })
    void readsOptionsAsTheCorefUdScorerDoes(String options, String plain) {
        assertThat(corefud(plain).status()).isZero();
        assertThat(corefud(options)).isEqualTo(corefud(plain));
    }

    /** Options of the Universal Anaphora scorer, and words that early versions of the CorefUD scorer took. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-l",
                "-f",
                "-t",
                "-d",
                "--format",
                "--np-only",
                "-m muc bridging",
                "-a partial-craft",
                "remove_singletons"
            })
    void refusesByNameWhatItDoesNotSupport(String options) {
        Run run = corefud(options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("'" + options.replaceFirst(".* ", "") + "'");
    }

    @Test
    void refusesByNameWhatScorerPlLacks() {
        assertThat(Run.of("conll-scorer", "ceaf", key, response).err()).contains("'ceaf' is not one of");
        assertThat(Run.of("conll-scorer", "muc", key, response, "none", "true").err())
                .contains("'true' is one argument too many");
    }

    /** Each file is run by its interpreter and on its own, through a link, beside a launcher that shows its arguments. */
    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({
        "perl, scorer.pl, conll-scorer, arpent",
        "perl, scorer.pl, conll-scorer, bin/arpent",
        "python3, corefud-scorer.py, corefud-scorer, arpent",
        "python3, corefud-scorer.py, corefud-scorer, bin/arpent"
    })
    void theFilesHandOnArgumentsAndStatus(String interpreter, String file, String command, String launcher)
            throws IOException, InterruptedException {
        Needs.program(interpreter);
        Path home = folder.resolve("an archive");
        Files.createDirectories(home.resolve("bin"));
        Files.setPosixFilePermissions(
                Files.writeString(home.resolve(launcher), "#!/bin/sh\nprintf '%s\\n' \"$@\"; exit 3"),
                PosixFilePermissions.fromString("rwx------"));
        Path script = Files.copy(
                ROOT.resolve("scorers").resolve(file),
                Files.createDirectory(home.resolve("scorers")).resolve(file),
                StandardCopyOption.COPY_ATTRIBUTES);
        String link = Files.createSymbolicLink(folder.resolve("link"), script).toString();
        for (List<String> start : List.of(List.of(interpreter, link), List.of(link))) {
            List<String> line = new ArrayList<>(start);
            line.addAll(List.of("-s", "(a); part 000", "*"));
            Process process = new ProcessBuilder(line).redirectErrorStream(true).start();
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .isEqualTo(command + "\n-s\n(a); part 000\n*\n");
            assertThat(process.waitFor()).isEqualTo(3);
        }
    }

    private Run corefud(String options) {
        return Run.of(Stream.concat(Stream.of("corefud-scorer", key, response), Stream.of(options.split(" ")))
                .toArray());
    }

    private static String f1(String out) {
        Matcher totals = TOTALS.matcher(out);
        assertThat(totals.matches()).as(out).isTrue();
        return totals.group(3);
    }
}
