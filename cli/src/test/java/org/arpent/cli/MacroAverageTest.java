package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code score} over several data sets: a small one that is all right, and a larger one that is all wrong. */
class MacroAverageTest {
    private static final String ZERO = """
            # newdoc id = z
            # global.Entity = eid-etype-head-other
            1\tAna\t_\t_\t_\t_\t0\troot\t0:root\tEntity=(e1-person-1)
            1.1\t_\t_\t_\t_\t_\t_\t_\t2:nsubj\tEntity=(e1-person-1)
            2\tvino\t_\t_\t_\t_\t1\tconj\t1:conj\t_

            """;

    @TempDir
    Path folder;

    private Path keys;
    private Path responses;

    @BeforeEach
    void write() throws IOException {
        keys = Files.createDirectory(folder.resolve("keys"));
        responses = Files.createDirectory(folder.resolve("responses"));
        Columns.write(keys.resolve("small.conll"), "d Al/(1) he/(1)");
        Columns.write(responses.resolve("small.conll"), "d Al/(1) he/(1)");
        Columns.write(keys.resolve("large.conll"), "d Bo/(1) she/(1) her/(1) hers/(1) x y");
        Columns.write(responses.resolve("large.conll"), "d Bo she her hers x/(1) y/(1)");
    }

    /** Pooled, MUC's recall would be 25. */
    @Test
    void weighsEachDataSetAlike() {
        assertThat(Run.of("score", "--macro", keys, responses, "--metric", "muc"))
                .isEqualTo(new Run(0, """
                Settings: --match exact --singletons keep --zeros linear --convention conll
                Data sets: 2

                F1 by data set     MUC   CoNLL
                large.conll       0.00    0.00
                small.conll     100.00  100.00

                Macro-average  Recall  Precision     F1
                MUC             50.00      50.00  50.00
                CoNLL                             50.00
                """, ""));
    }

    @Test
    void takesPairsOfPathsAndGivesEachOnesOwnReportInJson() throws IOException {
        Path key = keys.resolve("large.conll");
        Path response = responses.resolve("large.conll");
        Map<String, Object> macro = JSON.std.mapFrom(Run.of(
                        "score",
                        key,
                        response,
                        keys.resolve("small.conll"),
                        responses.resolve("small.conll"),
                        "--to",
                        "json")
                .out());
        Map<String, Object> alone =
                JSON.std.mapFrom(Run.of("score", key, response, "--to", "json").out());
        alone.put("name", key.toString());

        assertThat(macro).containsEntry("conll", 0.5);
        assertThat(((List<?>) macro.get("datasets")).get(0)).isEqualTo(alone);
    }

    @Test
    void countsADataSetWithoutAResponseAsZero() throws IOException {
        Files.move(responses.resolve("large.conll"), responses.resolve("lagre.conll"));
        Run run = Run.of("score", "--macro", keys, responses);
        assertThat(run.out()).containsPattern("\nCoNLL +50.00\n");
        assertThat(run.err()).contains("no response for the data set large.conll", "lagre.conll has no key");

        Files.delete(responses.resolve("small.conll"));
        run = Run.of("score", "--macro", keys, responses);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("nothing here has the name of a data set");
    }

    @Test
    void takesAFolderAsOneDataSet() throws IOException {
        for (Path side : List.of(keys, responses)) {
            Path books = Files.createDirectory(side.resolve("books"));
            Columns.write(books.resolve("1.conll"), "one Al/(1) he/(1)");
            Columns.write(books.resolve("2.conll"), "two Al/(1) he/(1)");
        }
        assertThat(Run.of("score", "--macro", keys + "/.", responses, "--per-document")
                        .out())
                .contains("Data sets: 3", "\ntwo ")
                .containsPattern("\nCoNLL +66.67\n");
    }

    @Test
    void averagesZerosOnlyWhereTheKeyHasThem() throws IOException {
        Path with = Files.writeString(folder.resolve("with.conllu"), ZERO);
        Path without = Files.writeString(folder.resolve("without.conllu"), JsonSnapshotTest.KEY);
        assertThat(Run.of("score", with, with, without, without, "--metric", "zero")
                        .out())
                .containsPattern("\nZero[^\n]* 100.00 +100.00 +100.00\n")
                .contains("zero anaphors: 1 of 2");
    }

    @Test
    void refusesAnAverageThatWouldMislead() throws IOException {
        Path small = keys.resolve("small.conll");
        Path conllu = Files.writeString(folder.resolve("zero.conllu"), ZERO);
        assertRefused("default settings differ", "score", small, small, conllu, conllu);
        assertRefused("given twice", "score", small, small, small, small);
        assertRefused("one argument too many", "score", small, small, small);
        assertRefused("is not a folder", "score", "--macro", small, small);
        assertRefused("--to perl", "score", "--macro", keys, responses, "--to", "perl");
    }

    private static void assertRefused(String reason, Object... arguments) {
        Run run = Run.of(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason);
    }
}
