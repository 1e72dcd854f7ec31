package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writing for annotation tools, and {@code agree}. The annotators here are made up for the tests. */
class AnnotationCommandsTest {
    private static final String STORY = "Lea Roth sold her boat.[12] She missed it.\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"brat", "webanno", "sacr"})
    void aResultGoesToAToolAndScoresAsItself(String format) throws IOException {
        Path texts = Files.createDirectory(folder.resolve("texts"));
        Files.writeString(texts.resolve("one.txt"), STORY);
        Files.writeString(texts.resolve("two.txt"), "Le fils du roi a vendu son bateau, et il le regrette.");
        Path drafts = folder.resolve("drafts");
        assertThat(Run.of("resolve", texts, "--to", format, "-o", drafts + "/").status())
                .isZero();
        assertThat(drafts.toFile().list()).hasSize(format.equals("brat") ? 5 : 2);

        for (String other : List.of("json", "conllu")) {
            Path result = folder.resolve("result." + other);
            Run.of("resolve", texts, "--to", other, "-o", result);
            assertThat(Run.of("score", drafts, result).out()).containsPattern("CoNLL +100.00");
            assertThat(Run.of("agree", result, drafts).out()).contains("alpha 1.000", "F1 100.00");
        }
        assertThat(Run.of("convert", drafts, "--to", "conllu").out()).contains("# newdoc id = two", "Entity=(");
        assertThat(Run.of("resolve", texts, "--to", format).err())
                .contains("several documents", "name a folder with -o");
    }

    @Test
    void noCorrectionIsEverReplaced() throws IOException {
        Path text = file("story.txt", STORY);
        Path configuration = file("annotation.conf", "mine");
        assertThat(Run.of("resolve", text, "--to", "brat", "-o", folder).status())
                .isZero();
        assertThat(Run.of("resolve", text, "--to", "brat", "-o", folder).status())
                .isZero();
        Path corrected = file("story.ann", "T1\tperson 0 3\tLea\n");

        Run again = Run.of("resolve", file("first.text", "Ida left."), text, "--to", "brat", "-o", folder);

        assertThat(again.status()).isEqualTo(1);
        assertThat(again.err()).contains(corrected + ": this file would be replaced");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("story.txt", "story.ann", "annotation.conf", "first.text");
        assertThat(configuration).hasContent("mine");
        assertThat(Run.of("score", corrected, corrected, "-o", text).status()).isEqualTo(2);
        assertThat(text).hasContent(STORY);
    }

    @Test
    void oneDocumentMayGoToAFileOfAnyName() throws IOException {
        Path sacr = file("a.sacr", "{Lea Lea} left. {Lea She} ran.");
        assertThat(Run.of("convert", sacr, "--to", "brat", "-o", folder.resolve("b.ann")))
                .isEqualTo(new Run(0, "", ""));
        assertThat(folder.resolve("b.txt")).hasContent("Lea left. She ran.");
        assertThat(folder.resolve("b.ann"))
                .hasContent("T1\tMention 0 3\tLea\nT2\tMention 10 13\tShe\nR1\tCoreference Arg1:T2 Arg2:T1");
        assertThat(Run.of("convert", sacr, "--to", "webanno", "-o", folder.resolve("b.tsv"))
                        .status())
                .isZero();
        assertThat(folder.resolve("b.tsv")).content().contains("2-1\t10-13\tShe\t*[1]\t*->1-2");
        assertThat(Run.of("convert", file("bad.sacr", "{a"), "--to", "brat", "-o", folder.resolve("new"))
                        .status())
                .isEqualTo(1);
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void aCorpusInALanguageWithoutAModelIsConverted() throws IOException {
        Path sacr = file(
                "de.sacr",
                "{a Die Frau} ist nicht mit dem Hund in die Stadt gegangen, weil {a sie} auch noch auf den Bruder gewartet hat. "
                        .repeat(6));
        assertThat(Run.of("resolve", sacr).err()).contains("German");
        assertThat(Run.of("convert", sacr, "--to", "conllu").out()).contains("2\tFrau\t");
    }

    @Test
    void agreementIsOverTheDocumentsThatAnnotatorsShare() throws IOException {
        String linked = "{a Lea} met {b Ida}. {a She} waved to {b her}.";
        Path ana = file("ana/one.sacr", linked).getParent();
        file("ana/two.sacr", "{a Tom} ran. {a He} fell.");
        file("ana/alone.sacr", "{a Bo} slept.");
        Path ben = file("ben/renamed.sacr", "{a Lea} met {b Ida}. {b She} waved to her.")
                .getParent();
        Path cy = file("cy/one.sacr", linked).getParent();
        file("cy/two.sacr", "{a Tom} ran. {a He} fell.");

        Run run = Run.of("agree", ana, ben, cy, "--to", "json");

        Map<String, Object> json = JSON.std.mapFrom(run.out());
        assertThat(json).containsEntry("documents", 2);
        assertThat((Double) json.get("alpha")).isStrictlyBetween(0.5, 0.8);
        assertThat((List<?>) json.get("pairs")).hasSize(3);
        assertThat(run.err()).contains("document alone has no other annotator");
        assertThat(Run.of("agree", ana, ben, "--to", "html").out()).contains("mentions on which they differ: 2");
        assertThat(Run.of("agree", ana, file("one.sacr", "{a Lea} met Eve.")).err())
                .contains("differs from the key at character 9");
        assertThat(Run.of("agree", ana, file("x.sacr", "{a Eve}")).err())
                .contains("no document here has the name or the text");
        assertThat(Run.of("agree", ana).status()).isEqualTo(2);
    }

    private Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }
}
