package org.arpent.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ratings here are made up for the tests. None comes from a person. */
class AuditCommandTest {
    @TempDir
    Path folder;

    @Test
    void propertiesAreRefutedOrNotButNeverProved() {
        assertThat(Run.of("audit", "properties", "--max-n", 3).out())
                .containsPattern("BLANC +X +\\. +\\. +X")
                .contains("not refuted up to N = 3", "2/3 + 2/3 = 4/3 > 1 + 0 = 1")
                .doesNotContain("prove");
        assertThat(Run.of("audit", "properties", "--max-n", 3, "--to", "json").out())
                .contains(
                        "{\"score\":\"muc\",\"property\":4,\"n\":3,\"tested\":125,\"violations\":6,\"counterexample\":{\"a\":[[1,2],[3]]")
                .contains("\"violations\":0,\"counterexample\":null");
        assertThat(Run.of("audit", "properties", "--max-n", 3, "--to", "latex").out())
                .contains("\\begin{tabular}", "a = \\{1,2\\}\\{3\\}", "4/3 $>$ 1");
    }

    @Test
    void aRandomSearchFindsWhatSmallSizesMiss() {
        assertThat(Run.of("audit", "properties", "--max-n", 2, "--metric", "lea", "--random", 12, "--trials", 500)
                        .out())
                .contains("LEA, property 4", "500 random trials at N = 12");
    }

    @Test
    void aSizeOutOfReachIsRefused() {
        Run run = Run.of("audit", "properties", "--max-n", 14);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("out of reach", "--random 14");
        assertThat(Run.of("audit").status()).isEqualTo(2);
    }

    @Test
    void theExampleScoreIsAuditedAndScoredLikeABuiltInOne() throws IOException {
        Path example = Path.of(System.getProperty("arpent.root", ".."), "examples", "own-score");
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Path jar = folder.resolve("pairwise.jar");
        tool("javac", "-cp", System.getProperty("java.class.path"), "-d", "" + classes, example + "/PairwiseF1.java");
        tool("jar", "cf", "" + jar, "-C", "" + classes, ".", "-C", "" + example, "META-INF");

        assertThat(Run.of("audit", "properties", "--max-n", 3, "--plugin", jar).out())
                .contains("pairwise, property 7");
        assertThat(Run.of("score", key(), response("b", "(1) (1) (1) (2)"), "--plugin", jar)
                        .out())
                .containsPattern("pairwise +50.00 +100.00 +66.67");
        assertThat(Run.of("audit", "properties", "--plugin", key()).err()).contains("key: this is not a jar");
    }

    @Test
    void biasComesAsTableCsvAndPage() throws IOException {
        Path corpus = Columns.write(folder.resolve("corpus"), "d a/(1) b/(1) c/(1) d/(2)");

        assertThat(Run.of("audit", "bias", corpus, "--samples", 2, "--to", "csv")
                        .out())
                .startsWith("factor,level,response,error_rate,score,f1,standard_error\n")
                .contains("singletons,25.00,one-entity,,ceafm,0.750000,0.000000\n");
        assertThat(Run.of("audit", "bias", corpus, "--samples", 2, "--to", "html")
                        .out())
                .contains("<polyline")
                .doesNotContain("NaN", "http");
        // Lengths of 50, 100, 200, 400 and 800, on an axis that runs from 0 at x = 44 to 800 at x = 248.
        assertThat(Run.of("audit", "bias", "--samples", 2, "--metric", "muc", "--to", "html")
                        .out())
                .containsPattern("points=\"56.8,\\S+ 69.5,\\S+ 95.0,\\S+ 146.0,\\S+ 248.0,")
                .contains(">F1, in %</text>");
        assertThat(Run.of("audit", "bias", "--samples", 2, "--metric", "muc").out())
                .contains("generated keys", "Number of entities: 10 to 80");
        assertThat(Run.of("audit", "bias", Columns.write(corpus, "d a b")).err())
                .contains("no coreference annotation");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"Rater, or team\",response,note,rating\nx,a,1,4.5\nx,b,2,3\nx,c,3,\u22121\n",
                "response,rating\na,4.5\nb,3\nc,1.25\n",
                "Made-up ratings, round 1\r\n\r\nRater;SYSTEM;Rating\r\nx;a.conll;4,5\r\nx;b;2\r\ny;b;4\r\nx;c;1,25",
                "\"Response\"\tDocument\tRATING\na\td\t4,5\n\n b \td\t3\nc\td\t1\n",
                "response,rating\ra,\"4,5\"\rb,3\rc,1\rc,\rc,NA\r"
            })
    void correlateReadsTablesAsSpreadsheetsWriteThem(String table) throws IOException {
        assertThat(correlate(table).out())
                .contains("Rated items: 3")
                .containsPattern("MUC +1.000 +\\[1.000, 1.000] +1.000")
                .containsPattern("Mentions +constant");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "response,rating,Rating~a,1,2|ratings.csv:1: two columns are named 'rating'",
                "who,what~a,1|ratings.csv:1: no header",
                "response,rating~a,1~~b,good|ratings.csv:4: the rating 'good' is not a number",
                "response,rating~a,1~z,2|ratings.csv:3: 'z' names none",
                "response,rating~a,4,5|ratings.csv:2: this row has 3 cells",
                "response,rating~a,1~\"b,2|ratings.csv:3: a quoted cell",
                "response,document,rating~a,e,1|ratings.csv:2: the key has no document named e",
                "response,rating~a,1~b,1~c,1|not all rated the same"
            })
    void aBadTableIsAnErrorWithItsLine(String table, String message) throws IOException {
        Run run = correlate(table.replace('~', '\n'));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(message);
    }

    private Run correlate(String table) throws IOException {
        return Run.of(
                "audit",
                "correlate",
                key(),
                response("a", "(1) (1) (1) (1)"),
                response("b", "(1) (1) (1) (2)"),
                response("c", "(1) (1) (2) (3)"),
                "--rounds",
                50,
                "--ratings",
                Files.writeString(folder.resolve("ratings.csv"), table, UTF_16));
    }

    private Path key() throws IOException {
        return Columns.write(folder.resolve("key"), "d w/(1) w/(1) w/(1) w/(1)");
    }

    private Path response(String name, String cells) throws IOException {
        return Columns.write(folder.resolve(name + ".conll"), "d " + cells.replace("(", "w/("));
    }

    private static void tool(String name, String... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
                .isZero();
    }
}
