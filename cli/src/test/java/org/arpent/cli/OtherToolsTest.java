package org.arpent.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.arpent.cli.task.Ratings;
import org.arpent.format.Corpus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands make of other tools' files, and what they do to a user's own fields and files. */
class OtherToolsTest {
    private static final List<String> WORDS =
            List.of("Ines", "sold", "the", "old", "boat", "because", "she", "hated", "it", ".");
    private static final String FIELDS = """
            {"id":"a","text":"Ines sold her boat.","language":"en-GB","entities":[{"label":"PER"}],"original":"p.pdf","warnings":["ocr"]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "previous, _, _",
        "previous, dep, _",
        "next, _, _",
        "0, _, _",
        "0, root, _",
        "first, dep, X",
        "previous, nmod, NOUN"
    })
    void aDummyTreeIsParsedAfresh(String heads, String relation, String tag) throws IOException {
        StringBuilder dummy = new StringBuilder();
        StringBuilder bare = new StringBuilder();
        for (int id = 1; id <= WORDS.size(); id++) {
            int head =
                    switch (heads) {
                        case "previous" -> id - 1;
                        case "next" -> (id + 1) % (WORDS.size() + 1);
                        case "first" -> Math.min(id - 1, 1);
                        default -> 0;
                    };
            String row = id + "\t" + WORDS.get(id - 1) + "\t_\t%s\t_\t_\t%s\t%s\t_\t_\n";
            dummy.append(row.formatted(tag, head, head == 0 && !relation.equals("_") ? "root" : relation));
            bare.append(row.formatted("_", "_", "_"));
        }
        Run run = Run.of("resolve", file("a.conllu", dummy), "--to", "conllu");
        assertThat(run.err()).contains("parsed afresh");
        assertThat(run.out())
                .contains("nsubj")
                .isEqualTo(Run.of("resolve", file("a.conllu", bare), "--to", "conllu")
                        .out());
    }

    @Test
    void flatParseBitsAreParsedAfresh() throws IOException {
        StringBuilder rows = new StringBuilder("#begin document (a)\n");
        for (int i = 0; i < WORDS.size(); i++) {
            rows.append("a 0 " + i + " " + WORDS.get(i) + " - "
                    + (i == 0 ? "(TOP*" : i == WORDS.size() - 1 ? "*)" : "*") + " - - - - * -\n");
        }
        Run run = Run.of("resolve", file("a.conll", rows + "#end document\n"), "--to", "conllu");
        assertThat(run.err()).contains("parsed afresh");
        assertThat(run.out()).containsPattern("1\tInes\t.*\t2\tnsubj");
    }

    @Test
    void relationsOfAnotherSchemeAreNamed() throws IOException {
        Path spacy = file("a.conllu", "1\tSell\t_\tVERB\t_\t_\t0\tROOT\t_\t_\n2\tit\t_\tPRON\t_\t_\t1\tdobj\t_\t_\n");
        assertThat(Run.of("resolve", spacy).err()).contains("'dobj'", "--syntax predicted");
    }

    @Test
    void aBlankTokenKeepsItsPlaceAndIsNoMention() throws IOException {
        Path input = file("a.jsonl", """
                {"sentences":[[" ","Ines","rowed",".","\\n\\n"],["\\u00a0"],["She"," ","slept",""]]}""");
        assertThat(Run.of("resolve", input, "--to", "jsonlines", "--singletons", "keep")
                        .out())
                .contains("\"clusters\":[[[1,1],[6,6]]]");
    }

    @Test
    void givenMentionsWhereThereAreNoneGetAWarning() throws IOException {
        for (String line : List.of("{\"sentences\":[[\"Ines\",\"left\"]]}", "{\"text\":\"Ines left\"}")) {
            assertThat(Run.of("resolve", file("a.jsonl", line), "--mentions", "given")
                            .err())
                    .contains("marks no mention");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mr. O'Hara can't spend $4.20. He left the U.K. in June.",
                "Zoé parle du chat. Elle l'aime, et il dort au soleil.",
                "Yes, it's 4.20."
            })
    void aResultIsConvertedWithTheModelsOwnWords(String text) throws IOException {
        for (Path source : List.of(file("a.txt", text), file("a.md", "# A *title*\n\n" + text))) {
            Path result = file(
                    "result.jsonl", Run.of("resolve", source, "--to", "json").out());
            String direct = Run.of("resolve", source, "--to", "jsonlines").out();
            assertThat(Run.of("convert", result, "--to", "jsonlines").out())
                    .startsWith(direct.substring(0, direct.lastIndexOf('}')));
        }
    }

    @Test
    void noMentionMovesToFitTheModelsWords() throws IOException {
        Path input = file("a.jsonl", """
                {"text":"Ines ran. Ben hid the sailboat.","entities":[{"mentions":[{"start":5,"end":13},{"start":26,"end":30}]}]}""");
        assertThat(Run.of("convert", input, "--to", "jsonlines").out())
                .contains(
                        "[[\"Ines\",\"ran\",\".\",\"Ben\",\"hid\",\"the\",\"sail\",\"boat\",\".\"]]",
                        "[[[1,3],[7,7]]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            resolve; json;   language entities warnings
            rewrite; json;   language entities original warnings
            chunk;   json;   entities original warnings
            cast;    json;   language entities warnings
            """)
    void eachFieldThatIsReplacedIsNamedOnce(String command, String format, String names) throws IOException {
        Run run = Run.of(command, file("a.jsonl", FIELDS + FIELDS), "--to", format);
        assertThat(run.err().lines().map(line -> line.split("\"", -1)[1])).containsExactly(names.split(" "));
        assertThat(run.out().lines()).hasSize(2).allMatch(line -> line.contains("field \\\"entities\\\" is replaced"));
    }

    @Test
    void fieldsThatTheOutputHasNoPlaceForAreNamed() throws IOException {
        assertThat(Run.of("resolve", file("a.jsonl", FIELDS), "--to", "conllu").err())
                .contains("'language', 'entities', 'original', 'warnings'");
        Path turns = file("b.jsonl", "{\"turns\":[{\"speaker\":\"Ana\",\"text\":\"Hi\",\"ts\":3}]}");
        assertThat(Run.of("resolve", turns, "--to", "json").err()).contains("fields of \"turns\"");
        Path both = file("c.jsonl", "{\"body\":\"Hi\",\"text\":\"A title\"}");
        assertThat(Run.of("resolve", both, "--to", "json", "--text-field", "body")
                        .err())
                .contains("\"text\" is replaced");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            resolve conll2012; a.md;     Ines left. She ran.
            resolve json;      a.txt;    Ines left. She ran.
            convert text;      a.html;   <p>Ines <b>left</b>.</p>
            convert json;      a.csv;    id,text/1,Ines left.
            resolve json;      a.jsonl;  {"text":"Ines left.","entities":["PER"]}
            resolve conllu;    a.jsonl;  {"text":"Ines left.","url":"x"}
            resolve jsonlines; a.jsonl;  {"sentences":[["Ines"]],"clusters":[[[0,0]]]}
            convert jsonlines; a.jsonl;  {"sentences":[["a","b"]],"clusters":[[[0,0]]],"predicted_clusters":[[[1,1]]]}
            convert json;      a.jsonl;  {"text":"Ines","entities":[{"name":"I","mentions":[{"start":0,"end":4}]}]}
            convert jsonlines; a.conllu; 1~Ines~Ines~PROPN~_~_~0~root~_~_
            resolve jsonlines; a.conllu; 1~Ines~Ines~PROPN~_~_~0~root~_~_
            rewrite text;      a.txt;    Ines left. She ran.
            """)
    void anInputIsNotReplacedByLess(String action, String name, String lines) throws IOException {
        String content = lines.replace("text/", "text\n").replace('~', '\t');
        Path input = file(name, content);
        for (Path named : List.of(input, folder)) {
            Run run = Run.of(action.split(" ")[0], named, "--to", action.split(" ")[1], "-o", input);
            assertThat(run.status()).isNotZero();
            assertThat(input).hasContent(content);
            assertThat(run.err())
                    .containsAnyOf(
                            "-o names the input " + input, named == folder ? "holds no CoNLL or JSON" : "-o names");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"[[[0,4],[10,13]]]", "[[1,2],[3,4]]"})
    void anInputWhoseClustersPassThroughIsReplaced(String clusters) throws IOException {
        Path input = file("a.jsonl", "{\"text\":\"Ines sold her boat.\",\"clusters\":" + clusters + "}");
        for (int i = 0; i < 2; i++) {
            assertThat(Run.of("resolve", input, "--to", "json", "-o", input).status())
                    .isZero();
            assertThat(input).content().contains("\"clusters\":" + clusters, "\"entities\"");
        }
    }

    @Test
    void aWarningThatLosesNothingLetsAnInputBeReplaced() throws IOException {
        Path input = folder.resolve("a.conllu");
        Files.writeString(input, "1\tZoé\tZoé\tPROPN\t_\t_\t0\troot\t_\t_\n\n", ISO_8859_1);
        file("notes.pdf", "%PDF-1.7");
        Run run = Run.of("convert", folder, "--to", "conllu", "-o", input);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("Windows-1252", "skipped");
        assertThat(input).content(UTF_8).contains("1\tZoé\t");
    }

    @Test
    void aTextWithEmptyClustersIsConvertedLikeTheOthers() throws IOException {
        Run run = Run.of("convert", file("a.jsonl", "{\"text\":\"It rained.\",\"clusters\":[]}"), "--to", "jsonlines");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("[[\"It\",\"rained\",\".\"]]");
    }

    @Test
    void aNewPredictionReplacesAnOldOneAndNoOtherField() throws IOException {
        Path input = file("a.jsonl", """
                {"sentences":[["Ines","left"]],"clusters":[],"pred_clusters":[[[1,1]]],"pred_cluster_count":1}
                """);
        Run run = Run.of("resolve", input, "--to", "jsonlines");
        assertThat(run.out()).contains("pred_cluster_count").doesNotContain("pred_clusters");
        assertThat(run.err()).contains("\"pred_clusters\" is replaced");
    }

    @Test
    void anInputThatLosesNothingIsReplacedAgainAndAgain() throws IOException {
        Path input = file("a.jsonl", "{\"text\":\"Ines said, \\\"I sold my boat.\\\" She left.\",\"url\":\"x\"}");
        for (int i = 0; i < 2; i++) {
            assertThat(Run.of("resolve", input, "--to", "json", "-o", input, "--threshold", i * 0.9))
                    .isEqualTo(new Run(0, "", ""));
            assertThat(input).content().contains("\"url\":\"x\"", "\"language\":\"en\"");
        }
    }

    @Test
    void aReportDoesNotReplaceAFileOfTheKeysFolder() throws IOException {
        Path key = file("a.jsonl", "{\"sentences\":[[\"Ines\"]],\"clusters\":[[[0,0]]]}");
        assertThat(Run.of("score", folder, folder, "-o", key).status()).isEqualTo(2);
        assertThat(key).content().contains("Ines");
    }

    @Test
    void aColumnOfRatingsThatIsNotUsedIsNamed() {
        List<String> warnings = new ArrayList<>();
        byte[] table = "response,text_id,rating,\nours,a,2,\n".getBytes(UTF_8);
        assertThat(Ratings.read(Corpus.of(new ByteArrayInputStream(table), "r.csv"), warnings::add))
                .hasSize(1);
        assertThat(warnings).singleElement().asString().contains("r.csv:", "not used: 'text_id'.", "'document'");
    }

    private Path file(String name, CharSequence content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
