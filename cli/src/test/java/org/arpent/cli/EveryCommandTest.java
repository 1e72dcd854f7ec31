package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UncheckedStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of files, limits and terminals whichever command meets them. IN stands for a small corpus. */
class EveryCommandTest {
    static final List<String> READERS = List.of(
            "resolve IN",
            "rewrite IN",
            "chunk IN",
            "entities IN",
            "cast IN",
            "explain IN",
            "convert IN --to json --keep-going",
            "train IN",
            "experiment --train IN --dev IN --test IN",
            "score IN IN",
            "compare IN IN IN",
            "errors IN IN",
            "agree IN IN",
            "audit bias IN",
            "audit correlate IN IN --ratings RATINGS");

    @TempDir
    Path folder;

    private Path input;

    @BeforeEach
    void writeInputs() throws IOException {
        input = Columns.write(folder.resolve("my corpus"), "d\033[1m Lea/(1) said a\033]0;x\007\u009b she/(1) left");
        Files.writeString(folder.resolve("ratings"), "response,rating\nmy corpus,1\n");
    }

    @ParameterizedTest
    @FieldSource("READERS")
    void refusesAnOutputThatWouldLoseAnInput(String command) throws IOException {
        String before = Files.readString(input);
        Run run = run(line(command, "-o", Files.createSymbolicLink(folder.resolve("link"), input)));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("-o names the input " + input);
        assertThat(input).hasContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resolve", "audit bias"})
    void takesHelpBeforeACommandAsAfterIt(String command) {
        Run run = run(line("help " + command));
        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Usage: arpent " + command);
    }

    @ParameterizedTest
    @FieldSource("READERS")
    void findsABadOutputBeforeItReads(String command) throws IOException {
        Files.delete(input);
        Path dangling = Files.createSymbolicLink(folder.resolve("link"), Path.of("no/such"));
        assertThat(run(line(command, "-o", dangling)))
                .isEqualTo(
                        new Run(1, "", "arpent: error: " + dangling + ": cannot write here: no such file or folder\n"));
        assertThat(run(line(command, "-o", folder)).err()).contains("this is a folder");
        assertThat(run(line(command, "-o", folder + "/new/")).status()).isEqualTo(2);
    }

    @ParameterizedTest
    @FieldSource("READERS")
    void namesALimitAndItsOption(String command) {
        Run run = run(line(command, "--max-words", 3, "-o", folder.resolve("out")));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("my corpus:", "more than 3 words", "--max-words");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "resolve IN",
                "resolve IN --to conllu",
                "rewrite IN",
                "explain IN",
                "convert IN --to text",
                "convert IN --to json",
                "score IN IN --per-document",
                "score IN IN --per-document --to perl"
            })
    void letsNoInputDriveATerminal(String command) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        assertThat(Main.run(new Terminal(screen, screen, true, false), line(command)))
                .isZero();
        assertThat(screen.toString(UTF_8))
                .containsAnyOf("[1m", "]0;x")
                .doesNotContain("\033]", "d\033", "\007", "\u009b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "resolve IN",
                "resolve IN --to html",
                "rewrite IN",
                "explain IN",
                "inspect en",
                "score IN IN",
                "errors IN IN",
                "completion"
            })
    void endsQuietlyAtAClosedPipe(String command) {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.run(new UncheckedStream(closed, "standard output", input), err, line(command)))
                .isZero();
        assertThat(err.toString(UTF_8)).isEmpty();
    }

    @Test
    void warnsOfAnOutputAmongItsInputs() throws IOException {
        Path out = Files.writeString(folder.resolve("out"), "");
        assertThat(Run.of("convert", folder, "--to", "json", "-o", out).err()).contains("lies in the input folder");
    }

    @Test
    void findsAMissingInputBeforeItWorksOnTheOthers() {
        assertThat(run(line("convert IN absent --to json")))
                .isEqualTo(new Run(1, "", "arpent: error: absent: no such file or folder\n"));
    }

    @Test
    void tellsOfAWorkersFailureAsOfItsOwn() {
        assertThat(report(new CompletionException(new StackOverflowError()))).contains("JAVA_OPTS=-Xss");
        assertThat(report(new ExceptionInInitializerError(new OutOfMemoryError())))
                .contains("JAVA_OPTS=-Xmx");
        assertThat(report(new NoClassDefFoundError("a/B"))).contains("internal fault", "a/B");
    }

    @Test
    void guessesWhatWasMeant() {
        assertThat(Run.of("reslove", "x").err()).contains("'reslove' is not a command", "Did you mean resolve");
        assertThat(Run.of("score", "a", "b", "c").err()).contains("'c' is one argument too many");
        assertThat(Run.of("inspect", "de").err()).contains("the bundled models are en, fr");
        assertThat(Run.of("train", "-", "--dev", "-", "-o", "x").err()).contains("only one input can be -");
    }

    private static Run run(String[] line) {
        return Run.of((Object[]) line);
    }

    private static String report(Throwable failure) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Failures.report(failure, new Terminal(OutputStream.nullOutputStream(), err)))
                .isEqualTo(1);
        assertThat(err.toString(UTF_8)).hasLineCount(1);
        return err.toString(UTF_8);
    }

    private String[] line(String command, Object... more) {
        return Stream.concat(Stream.of(command.split(" ")), Stream.of(more).map(Object::toString))
                .map(word -> switch (word) {
                    case "IN" -> input.toString();
                    case "RATINGS" -> folder.resolve("ratings").toString();
                    default -> word;
                })
                .toArray(String[]::new);
    }
}
