package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Also tests what all commands share: statuses, messages and output files. */
class ConvertCommandTest {
    private static final String GOOD = """
            {"doc_key":"d","sentences":[["Zoé","left"]],"speakers":[["-","-"]],"clusters":[[[0,0]]]}
            """;
    private static final String BAD = "{\"sentences\": \"\\u009b\"}\n";

    @TempDir
    Path folder;

    @Test
    void goesThroughEveryFormatAndGzip() throws IOException {
        Path conllu = folder.resolve("out.conllu.gz");
        Run there = Run.of("convert", input(GOOD), "--to", "CoNLLU", "-o", conllu);
        assertThat(there.status()).isZero();
        assertThat(there.out() + there.err()).hasLineCount(1).contains("validator will object", "no part of speech");
        assertThat(Files.readAllBytes(conllu)).startsWith(0x1f, 0x8b);
        Run back = Run.of("convert", conllu, "--to", "jsonlines", "-o", "/dev/stdout");
        assertThat(back.out()).isEqualTo(GOOD);
        assertThat(back.err())
                .startsWith("arpent: warning: jsonlines cannot hold")
                .contains("mention heads");
    }

    @Test
    void readsTheEncodingThatIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "Анна ушла.", Charset.forName("windows-1251"));
        assertThat(Run.of("convert", file, "--to", "json", "--encoding", "cp1251"))
                .isEqualTo(new Run(0, "{\"id\":\"a\",\"text\":\"Анна ушла.\"}\n", ""));
        Run unknown = Run.of("convert", file, "--to", "json", "--encoding", "runes");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("'runes' is not a known encoding");
    }

    @Test
    void leavesTheOldFileWhenTheInputIsBad() throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "precious");
        Run run = Run.of("convert", input(GOOD + BAD), "--to", "conll2012", "-o", old);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .hasLineCount(1)
                .startsWith("arpent: error: ")
                .contains("in.jsonl:2: expected an array")
                .doesNotContain("\u009b");
        assertThat(Run.of("convert", input(BAD), "--to", "conll2012", "-o", old, "--keep-going")
                        .status())
                .isEqualTo(1);
        assertThat(old).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "in.jsonl");
    }

    @Test
    void keepsGoingOnRequest() throws IOException {
        Path out = folder.resolve("out");
        Run run = Run.of("convert", input(GOOD + BAD + GOOD), "--to", "jsonlines", "-o", out, "--keep-going");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("in.jsonl:2: ", "1 of 3 documents failed");
        assertThat(Files.readString(out)).isEqualTo(GOOD + GOOD);
    }

    @Test
    void writesThroughALinkAndOverItsOwnInput() throws IOException {
        Path input = input(GOOD);
        Path link = Files.createSymbolicLink(folder.resolve("link"), input.getFileName());
        assertThat(Run.of("convert", input, "--to", "conll2012", "-o", link).status())
                .isZero();
        assertThat(link).isSymbolicLink();
        assertThat(Files.readString(input)).startsWith("#begin document (d); part 000");
    }

    @Test
    void sendsRawTextToResolve() throws IOException {
        Run run = Run.of("convert", input(GOOD), "--from", "text", "--to", "conllu");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("in.jsonl:1: this is a raw text", "arpent resolve --to conllu");
    }

    @Test
    void tellsWrongUsageFromBadInput() {
        Run wrong = Run.of("convert", "x", "--to", "xml");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.err()).contains("'xml' is not one of text, json, conllu", "arpent convert --help");
        assertThat(Run.of().status()).isEqualTo(2);
        assertThat(Run.of("convert", "x", "--to", "json", "--max-words", "0").status())
                .isEqualTo(2);
        assertThat(Run.of("convert", "x", "--to", "json"))
                .isEqualTo(new Run(1, "", "arpent: error: x: no such file or folder\n"));
        assertThat(Run.of("convert", "x", "--to", "json", "-o", folder.resolve("a/b"))
                        .err())
                .contains("there is no folder");
        assertThat(Run.of("convert", "--help").out()).contains("--max-nesting", "Default: 1000.");
    }

    private Path input(String content) throws IOException {
        return Files.writeString(folder.resolve("in.jsonl"), content);
    }
}
