package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreCommandTest {
    private static final String KEY = "d Lea/(1) waved and she/(1) took her/(1) hat";
    private static final String RESPONSE = "d Lea/(1) waved and she/(1) took her/(2) hat";

    /** "the old hat" and "it" corefer. The first %s is the cell of "the", the second that of "hat". */
    private static final String TREE = """
            # newdoc id = d
            # global.Entity = eid
            1\tthe\t_\tDET\t_\t_\t3\tdet\t_\t%s
            2\told\t_\tADJ\t_\t_\t3\tamod\t_\t_
            2.1\t_\t_\t_\t_\t_\t_\t_\t3:dep\t_
            3\that\t_\tNOUN\t_\t_\t0\troot\t_\t%s
            4\tit\t_\tPRON\t_\t_\t3\tappos\t_\tEntity=(e1)

            """;

    @TempDir
    Path folder;

    private Run score(String key, String response, String... options) throws IOException {
        Object[] args = new Object[3 + options.length];
        args[0] = "score";
        args[1] = Columns.write(folder.resolve("key"), key.split(" & "));
        args[2] = Columns.write(folder.resolve("response"), response.split(" & "));
        System.arraycopy(options, 0, args, 3, options.length);
        return Run.of(args);
    }

    @Test
    void printsItsSettingsAndATable() throws IOException {
        assertThat(score(KEY, RESPONSE).out())
                .contains("--match exact --singletons keep", "--convention conll")
                .containsPattern("MUC +50.00 +100.00 +66.67")
                .containsPattern("CoNLL +63.81")
                .doesNotContain("Zeros");
    }

    @Test
    void writesJsonWithCountsAndDocuments() throws IOException {
        assertThat(score(KEY, RESPONSE, "--to", "json", "--per-document", "--convention", "corefud")
                        .out())
                .startsWith("{\"settings\":{\"match\":\"exact\",\"singletons\":\"keep\"")
                .contains(
                        "\"muc\":{\"recall\":0.5,\"precision\":1.0,\"f1\":0.6666666666666666,\"recall_numerator\":1.0")
                .contains("\"blanc\":{\"recall\":0.16666666666666666,\"precision\":0.5,\"f1\":0.25,")
                .contains("\"documents\":[{\"id\":\"d\",\"conll\":0.638");
    }

    @Test
    void writesTheLinesOfTheReferenceScorer() throws IOException {
        assertThat(score(KEY, RESPONSE, "--to", "perl", "--metric", "bcub").out())
                .containsOnlyOnce("Coreference:")
                .contains("Coreference: Recall: (1.66666666666667 / 3) 55.55%\tPrecision: (3 / 3) 100%\tF1: 71.42%\n");
        assertThat(score(KEY, RESPONSE, "--to", "perl").out())
                .contains("METRIC ceafe:", "BLANC: Recall: (0.333333333333333 / 1) 33.33%");
    }

    @Test
    void takesHeadsFromTheTreeAndSaysSo() throws IOException {
        Path key = Files.writeString(folder.resolve("key"), TREE.formatted("Entity=(e1", "Entity=e1)"));
        Path response = Files.writeString(folder.resolve("response"), TREE.formatted("_", "Entity=(e1)"));

        assertThat(Run.of("score", key, response).out())
                .contains("--match head --singletons drop", "heads are taken from its tree")
                .containsPattern("CoNLL +100.00");
        assertThat(Run.of("score", key, response, "--match", "exact").out()).containsPattern("MUC +0.00");
    }

    @Test
    void takesHeadsFromParseBits() throws IOException {
        String columns = """
                #begin document (d); part 000
                d 0 0 the DT (NP(NP* %s
                d 0 1 hat NN *) %s
                d 0 2 of IN (PP* -
                d 0 3 Lea NNP (NP*))) %s
                d 0 4 it PRP (NP*) (1)

                #end document
                """;
        Path key = Files.writeString(folder.resolve("key"), columns.formatted("(1", "-", "1)"));
        Path response = Files.writeString(folder.resolve("response"), columns.formatted("-", "(1)", "-"));

        assertThat(Run.of("score", key, response, "--match", "head").out())
                .contains("from its tree")
                .containsPattern("CoNLL +100.00");
    }

    @Test
    void compareSamplesWhenDocumentsAreMany() throws IOException {
        Path key = corpus("key", i -> true);
        Object[] even = {
            "compare",
            key,
            corpus("a", i -> i % 2 == 0),
            corpus("b", i -> i % 2 == 1),
            "--metric",
            "muc",
            "--rounds",
            999
        };
        Object[] lopsided = even.clone();
        lopsided[3] = key;

        assertThat(Run.of(even).out())
                .isEqualTo(Run.of(even).out())
                .containsPattern("\\+0.00 +\\[-\\d+.\\d+, \\+\\d+.\\d+] +1.0000\n");
        assertThat(Run.of(lopsided).out()).containsPattern("\\+14.29 +\\[\\+\\d+.\\d+, \\+[12]\\d.\\d+] +0.0010 +\\*");
    }

    /** Forty documents, of which some are answered rightly. */
    private Path corpus(String name, IntPredicate right) throws IOException {
        return Columns.write(
                folder.resolve(name),
                IntStream.range(0, 40)
                        .mapToObj(i -> i + (right.test(i) ? KEY : RESPONSE))
                        .toArray(String[]::new));
    }

    @Test
    void anEmptyNodeInsideAMentionDoesNotSpoilAMatchAcrossFormats() throws IOException {
        Path key = Files.writeString(folder.resolve("key"), TREE.formatted("Entity=(e1", "Entity=e1)"));
        Path response = Columns.write(folder.resolve("response"), "other the/(1 old hat/1) it/(1)");

        assertThat(Run.of("score", key, response, "--match", "exact").out()).containsPattern("CoNLL +100.00");
    }

    @Test
    void differentWordsAreAnErrorAtTheFirstDifference() throws IOException {
        String other = RESPONSE.replace("took", "lost");
        Run run = score("a x & " + KEY, "a x & " + other);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("response:10: ", "\"lost\"", "key:10) has \"took\"");
        assertThat(score(KEY, other, "--ignore-words").status()).isZero();
        assertThat(score(KEY, RESPONSE + " off", "--ignore-words").err())
                .contains("response:9: ", "8 words and the key 7");
    }

    @Test
    void namesTheDocumentsThatOneSideLacks() throws IOException {
        Run run = score(KEY + " & lost a/(1) b/(1) c/(1)", KEY + " & stray a/(1) b/(1) c/(1)");

        assertThat(run.err()).contains("lost is missing from the response", "stray is not in the key");
        assertThat(run.out()).containsPattern("MUC +50.00 +100.00");
    }

    @Test
    void theFirstPartOfATextPairsWithItsJsonlinesKey() throws IOException {
        String part = "#begin document (t); part 00%d\nt 0 0 Lea (1)\nt 0 1 she (1)\n\n#end document\n";
        String line =
                "{\"doc_key\": \"t_%d\", \"sentences\": [[\"Lea\", \"she\"]], \"clusters\": [[[0, 0], [1, 1]]]}\n";
        Run run = Run.of(
                "score",
                Files.writeString(folder.resolve("key.conll"), part.formatted(0) + part.formatted(1)),
                Files.writeString(folder.resolve("response.jsonl"), line.formatted(0) + line.formatted(1)));

        assertThat(run.err()).doesNotContain("missing");
        assertThat(run.out()).containsPattern("CoNLL +100.00");
    }

    @Test
    void anEmptyResponseScoresNothing() throws IOException {
        Run run = Run.of("score", Columns.write(folder.resolve("key"), KEY), Files.createFile(folder.resolve("empty")));

        assertThat(run.err()).contains("d is missing from the response");
        assertThat(run.out()).containsPattern("CoNLL +0.00");
    }

    @Test
    void aRepeatedSpanIsScoredWithAWarningThatGivesTheLines() throws IOException {
        Run run = score(KEY, KEY.replace("her/(1)", "her/(1)|(2)"));

        assertThat(run.err()).contains("response:7: repeated mention", "at line 7");
        assertThat(run.out()).containsPattern("CoNLL +100.00");
    }

    @Test
    void saysWhenThereIsNothingToScore() throws IOException {
        assertThat(score("d a b", "d a/(1) b/(1)").out())
                .contains("The key has no mentions")
                .doesNotContain("NaN");
        assertThat(score("d a/(1) b/(2)", "d a/(1) b/(2)").out())
                .contains("MUC has nothing to score")
                .containsPattern("CoNLL +66.67");
    }

    @Test
    void refusesRawTextAndUnknownMetrics() throws IOException {
        Path text = Files.writeString(folder.resolve("story.txt"), "Lea waved.");

        assertThat(Run.of("score", text, text).err()).contains("story.txt:1: this is raw text");
        assertThat(score(KEY, KEY, "--metric", "rouge").status()).isEqualTo(2);
    }

    @Test
    void compareGivesTheExactPValueOfFewDocuments() throws IOException {
        String[] right = new String[6];
        String[] wrong = new String[6];
        for (int i = 0; i < right.length; i++) {
            right[i] = i + KEY;
            wrong[i] = i + RESPONSE;
        }
        Path key = Columns.write(folder.resolve("key"), right);
        Path response = Columns.write(folder.resolve("response"), wrong);

        // Of the 64 ways to swap, only none and all give so large a difference.
        assertThat(Run.of("compare", key, response, key, "--rounds", 100).out())
                .containsPattern("MUC +66.67 .* 100.00 .* \\+33.33 +\\[\\+33.33, \\+33.33] +0.0313 +\\*")
                .contains("cannot fall below 1/32");
        assertThat(Run.of("compare", key, response, response, "--rounds", 20, "--to", "json")
                        .out())
                .contains("\"difference\":{\"value\":0.0,\"low\":0.0,\"high\":0.0},\"p\":1.0")
                .doesNotContain("true");
    }

    @Test
    void errorsShowsExamplesAndKeepsTextAsText() throws IOException {
        Path key = Columns.write(folder.resolve("key"), KEY.replace("took", "<\u001b>"));
        Path response = Columns.write(folder.resolve("response"), RESPONSE.replace("took", "<\u001b>"));

        assertThat(Run.of("errors", key, response).out())
                .containsPattern("Split entities +1")
                .contains("pronoun -> pronoun", "waved and she <␛> [her] hat");
        assertThat(Run.of("errors", key, response, "--to", "json").out())
                .contains("\"missed-link\":1", "\"wrong-link\":0", "\"role\":\"anaphor\",\"sentence\":0,\"start\":5");
        assertThat(Run.of("errors", key, response, "--to", "html").out())
                .contains("<th>Key</th><th>Response</th>", "&lt;\uFFFD&gt;", "entity mislinked", "her<sub>2</sub>")
                .doesNotContain("\u001b");
    }

    @Test
    void crossingMentionsStillNestInHtml() throws IOException {
        Path key = Columns.write(folder.resolve("key"), "d a/(1 b/(2 c/1) d/2)");

        assertThat(Run.of("errors", key, key, "--to", "html").out().replaceAll("<span class=\"entity\" [^>]*>", "["))
                .contains("<td>[a [b c</span><sub>1</sub></span> [d<sub>2</sub></span> </td>");
    }
}
