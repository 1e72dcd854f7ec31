package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.format.Samples.CONLL2012;
import static org.arpent.format.Samples.CONLLU;
import static org.arpent.format.Samples.JSONLINES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.arpent.document.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
    @TempDir
    Path folder;

    @Test
    void readsAFolderInNameOrderWithoutItsStrayFiles() throws IOException {
        file("b/c/tale.v4_gold_conll", CONLL2012);
        file("b/c/tale.v4_gold_skel", CONLL2012);
        Files.write(folder.resolve("a fox.conllu.gz"), gzip(CONLLU));
        file("c.txt", "A story.");
        for (String stray : List.of("README.md", ".DS_Store", ".git/x", "LICENSE", "c.txt~", "run.py")) {
            file(stray, "Not a document.");
        }
        file("paper.rtf", "{\\rtf1");
        file("meta.json", "{\"version\": 2}");
        List<String> warnings = new ArrayList<>();
        assertThat(ids(Corpus.of(folder).withPlainTexts().withWarnings(warnings::add)))
                .containsExactly("fox", "nw/tale_2", "c");
        assertThat(warnings).hasSize(3).allMatch(warning -> warning.startsWith("skipped "));
        assertThat(ids(Corpus.of(folder))).containsExactly("fox", "nw/tale_2");
    }

    @Test
    void refusesAnEmptyFolderAndAMissingFile() {
        assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContaining("holds no CoNLL or JSON documents");
        assertThatThrownBy(() -> Corpus.read(folder.resolve("none")))
                .hasMessageEndingWith("none: no such file or folder");
    }

    @Test
    void findsNoDocumentInAnEmptyCorpusFile() throws IOException {
        List<String> warnings = new ArrayList<>();
        Corpus corpus = Corpus.of(file("a.jsonl", ""), file("b.conllu", " \r\n"), file("c.txt", ""));
        assertThat(ids(corpus.withWarnings(warnings::add))).containsExactly("c");
        assertThat(warnings).isEmpty();
    }

    @Test
    void warnsWhenAFileIsNotWhatItsNameSays() throws IOException {
        List<String> warnings = new ArrayList<>();
        Corpus corpus = Corpus.of(file("a.jsonl", "// exported today\n" + JSONLINES));
        assertThat(corpus.withWarnings(warnings::add).entries())
                .map(Entry::format)
                .containsExactly(Format.TEXT);
        assertThat(warnings).singleElement().asString().contains("a.jsonl:1: ", "read as plain text");
    }

    @Test
    void goesOnAfterABadDocument() throws IOException {
        file(
                "1.conllu",
                CONLLU.replace("\t5\tcase", "\t9\tcase")
                        + CONLLU.replace("fox", "one")
                        + CONLLU.replace("Entity=e2)|", "")
                        + CONLLU.replace("fox", "two"));
        file("2.conll", CONLL2012.replace("(7\n", "(x\n") + CONLL2012);
        file("3.jsonl", "{\"text\": [\"cut\",\n" + JSONLINES);
        List<String> seen = new ArrayList<>();
        Corpus.of(folder)
                .forEach(entry -> seen.add(entry.document().id() + "@" + entry.line()), failure -> seen.add("bad"));
        assertThat(seen).containsExactly("bad", "one@23", "bad", "two@67", "bad", "nw/tale_2@11", "bad", "nw/tale_0@2");
    }

    @Test
    void aLineTooLongAtTheStartOfADocumentCostsThatDocumentAlone() throws IOException {
        String bad = CONLLU.replace("Gender=Fem", "x".repeat(200));
        List<String> seen = new ArrayList<>();
        Corpus.of(file("a.conllu", bad + CONLLU + bad + CONLLU))
                .withLimits(Limits.DEFAULT.withLine(200))
                .forEach(entry -> seen.add("good@" + entry.line()), failure -> seen.add("bad@" + failure.line()));
        assertThat(seen).containsExactly("bad@8", "good@23", "bad@52", "good@67");
    }

    @Test
    void namesTheMethodThatRaisesALimit() throws IOException {
        for (String content : List.of(CONLLU, CONLL2012, JSONLINES)) {
            assertRefused(content, Limits.DEFAULT.withCharacters(10), "Limits.withCharacters");
            assertRefused(content, Limits.DEFAULT.withWords(3), "Limits.withWords");
            assertRefused(content, Limits.DEFAULT.withLine(20), "Limits.withLine");
        }
        assertRefused("A plain text.", Limits.DEFAULT.withCharacters(10), "Limits.withCharacters");
        assertRefused("#begin document\n0\ta\t(1(2(3\n", Limits.DEFAULT.withNesting(2), "Limits.withNesting");
        String row = "%d\ta\t_\t_\t_\t_\t_\t_\t_\tEntity=(e%<d[1/2])\n";
        assertRefused(row.formatted(1) + row.formatted(2), Limits.DEFAULT.withNesting(1), "Limits.withNesting");
        String nested = JSONLINES.replace("[2,2]", "[0,1],[0,2],[3,3]");
        for (String content : List.of(nested, Samples.write(Format.JSON, Samples.read(nested)))) {
            assertRefused(content, Limits.DEFAULT.withNesting(2), "Limits.withNesting");
            assertThat(Corpus.of(file("input", content))
                            .withLimits(Limits.DEFAULT.withNesting(3))
                            .entries())
                    .hasSize(1);
        }
    }

    @Test
    void readsJoinedGzipFilesAndRefusesCutOrExplosiveOnes() throws IOException {
        byte[] one = gzip(JSONLINES);
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes(one);
        joined.writeBytes(one);
        assertThat(Samples.entries(joined.toByteArray(), List.of())).hasSize(2);
        assertThatThrownBy(() -> Samples.entries(Arrays.copyOf(one, 40), List.of()))
                .hasMessage("sample.x: the file is cut short");
        byte[] padding = gzip((" ".repeat(1023) + "\n").repeat(1024));
        for (int megabyte = 0; megabyte < 100; megabyte++) {
            joined.writeBytes(padding);
        }
        assertThatThrownBy(() -> Samples.entries(joined.toByteArray(), List.of()))
                .hasMessageEndingWith("Limits.withExpansion");
    }

    private void assertRefused(String content, Limits limits, String method) throws IOException {
        Corpus corpus = Corpus.of(file("input", content)).withLimits(limits);
        assertThatThrownBy(corpus::entries).isInstanceOf(InputException.class).hasMessageEndingWith(method);
        List<InputException> failures = new ArrayList<>();
        corpus.forEach(entry -> {}, failures::add);
        assertThat(failures).as("going on comes to an end").isNotEmpty();
    }

    private Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }

    private static List<String> ids(Corpus corpus) {
        return corpus.entries().stream().map(entry -> entry.document().id()).toList();
    }

    private static byte[] gzip(String content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
