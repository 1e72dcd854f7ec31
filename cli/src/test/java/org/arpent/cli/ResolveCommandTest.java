package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.Trainer;
import org.arpent.document.Annotated;
import org.arpent.format.Corpus;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResolveCommandTest {
    private static final String STORY = """
            # newdoc id = NAME
            # global.Entity = eid-etype-head-other
            1 NAME NAME PROPN _ _ 2 nsubj _ Entity=(gold1-person-1)
            2 waved wave VERB _ _ 0 root _ SpaceAfter=No|Note=kept
            3 . . PUNCT _ _ 2 punct _ _

            1 She she PRON _ _ 2 nsubj _ Entity=(gold1-person-1)
            2 saw see VERB _ _ 0 root _ _
            3 rain rain NOUN _ _ 2 obj _ Bridge=gold1<gold2|Entity=(gold2-event-1)|SpaceAfter=No
            4 . . PUNCT _ _ 2 punct _ _

            """;

    @TempDir
    static Path folder;

    private static Path model;
    private static Path corpus;

    @BeforeAll
    static void learnOneStory() throws IOException {
        corpus = file(
                "corpus.conllu",
                IntStream.range(0, 40)
                        .mapToObj(i -> STORY.replace("NAME", "Le" + "a".repeat(1 + i % 20)))
                        .collect(Collectors.joining()));
        model = folder.resolve("model.arpent");
        try (OutputStream out = Files.newOutputStream(model)) {
            Trainer.of(Corpus.read(corpus)).withLanguage("xx").train().save(out);
        }
    }

    @Test
    void printsWhoIsWho() throws IOException {
        Path story = file("story.txt", "Lea waved. She saw rain.\n");
        assertThat(resolve(story, "--singletons", "drop").out())
                .isEqualTo("[Lea]1 waved. [She]1 saw rain.\n\n1  Lea (person): Lea | She\n");
        assertThat(resolve(story, story).out())
                .startsWith("== story ==\n\n[Lea]1")
                .contains("\n\n== story ==\n");
        assertThat(resolve(story, "--to", "html").out()).contains("data-antecedent=\"0\"", "data-reasons=");
    }

    @Test
    void findsNothingInABlankText() throws IOException {
        Path blank = file("blank.txt", " \n");
        assertThat(resolve(blank)).isEqualTo(new Run(0, "No entities.\n", ""));
        assertThat(resolve(blank, "--to", "json").out()).endsWith("\"text\":\" \\n\",\"entities\":[]}\n");
    }

    @Test
    void writesEveryCorpusFormatWithTheGivenMentions() {
        List<Annotated> key = Corpus.read(corpus);
        for (String format : List.of("conllu", "conll2012", "jsonlines", "json")) {
            Path out = folder.resolve("out." + format);
            assertThat(resolve(corpus, "--mentions", "given", "--decoder", "closest-first", "--to", format, "-o", out)
                            .status())
                    .isZero();
            assertThat(Corpus.read(out))
                    .map(Annotated::spans)
                    .isEqualTo(key.stream().map(Annotated::spans).toList());
        }
    }

    @Test
    void replacesTheGoldAnnotationAndKeepsTheRest() {
        assertThat(resolve(corpus, "--to", "conllu").out())
                .contains("Note=kept", "Entity=(e1-person-1)")
                .doesNotContain("gold", "Bridge");
    }

    @Test
    void givesTheSameOutputOnAnyNumberOfThreads() {
        Run one = resolve(corpus, "--to", "json", "--threads", "1");
        assertThat(one.out()).hasLineCount(40);
        assertThat(resolve(corpus, "--to", "json", "--threads", "3")).isEqualTo(one);
    }

    @Test
    void isNotSwayedByTheMentionsInItsOwnOutput() throws IOException {
        Path raw = file("raw.jsonl", "{\"id\": \"a\", \"text\": \"Lea waved. She left.\"}");
        Path marked = file(
                "marked.jsonl",
                "{\"id\": \"a\", \"text\": \"Lea waved. She left.\", \"entities\": [{\"mentions\": [{\"start\": 1, \"end\": 13}]}]}");
        assertThat(resolve(marked, "--to", "json").out())
                .contains("She")
                .isEqualTo(resolve(raw, "--to", "json").out());
    }

    @Test
    void writesWhatCameBeforeABadDocumentAndOnRequestWhatFollows() throws IOException {
        Path mixed = file("mixed.conllu", STORY + STORY.replace("0 root", "1 dep") + STORY);
        Run stopped = resolve(mixed, "--to", "json", "--threads", "2");
        assertThat(stopped.out()).hasLineCount(1);
        assertThat(stopped.err()).contains("mixed.conllu:14: HEAD forms a cycle");
        Run wentOn = resolve(mixed, "--to", "json", "--threads", "2", "--keep-going");
        assertThat(wentOn.out()).hasLineCount(2);
        assertThat(List.of(stopped.status(), wentOn.status())).containsOnly(1);
    }

    @Test
    void refusesOptionsThatMakeNoSense() throws IOException {
        assertThat(resolve(corpus, "--threads", "0").status()).isEqualTo(2);
        assertThat(resolve(corpus, "--threshold", "1.5").status()).isEqualTo(2);
        assertThat(resolve(file("plain.txt", "Yes"), "--mentions", "given").err())
                .contains("plain.txt:1: --mentions given needs");
    }

    private static Run resolve(Object... args) {
        return Run.of(Stream.concat(Stream.of("resolve", "--model", model), Stream.of(args))
                .toArray());
    }

    private static Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
