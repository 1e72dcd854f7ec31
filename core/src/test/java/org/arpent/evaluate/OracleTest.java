package org.arpent.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.arpent.Shared;
import org.arpent.audit.Census;
import org.arpent.audit.Finding;
import org.arpent.audit.Mentions;
import org.arpent.audit.Study;
import org.arpent.evaluate.Settings.Match;
import org.arpent.evaluate.Settings.Singletons;
import org.arpent.evaluate.Settings.Zeros;
import org.arpent.format.AnswerKey;
import org.arpent.format.Corpus;
import org.arpent.metric.Counts;
import org.arpent.metric.Fraction;
import org.arpent.metric.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds our values against those that the official scorers printed. */
class OracleTest {
    private final Map<List<Object>, Scores> runs = new HashMap<>();
    private final Map<List<Path>, List<AnswerKey.Pair>> files = new HashMap<>();

    /** The rows left over are coval's LEA on repeated mentions, where it contradicts the reference scorer's. */
    @ParameterizedTest
    @CsvSource({
        "conll/expected.tsv, 360, 'TC-A-8.response lea_coval, TC-A-9.response lea_coval'",
        "conll/edge/expected.tsv, 198, ''",
        "real/expected.tsv, 10, ''"
    })
    void countsAreThoseOfTheReferenceScorer(String name, int size, String unofficial) throws IOException {
        Path table = Shared.path("oracle/" + name);
        List<String> wrong = new ArrayList<>();
        for (String[] row : rows(table, size)) {
            Scores scores = run(table, row, Settings.CONLL);
            Score blanc = scores.score("blanc");
            double[] ours =
                    switch (row[2]) {
                        case "blanc" -> new double[] {blanc.recall(), 1, blanc.precision(), 1};
                        case "blanc_coref" -> flat(scores.counts("blanc").get(0));
                        case "blanc_noncoref" -> flat(scores.counts("blanc").get(1));
                        default ->
                            flat(scores.counts(row[2].replace("_coval", "")).get(0));
                    };
            boolean f1 = !row[2].equals("blanc") || Math.abs(100 * blanc.f1() - Double.parseDouble(row[9])) < 0.0101;
            if (!f1 || differs(row, 3, ours)) {
                wrong.add(row[1] + " " + row[2]);
            }
        }
        assertThat(String.join(", ", wrong)).isEqualTo(unofficial);
    }

    @ParameterizedTest
    @CsvSource({
        "corefud/expected.tsv, 10314, ''",
        "corefud/edge/expected.tsv, 756, zeros-shifted.response dependent",
        "real/expected-corefud.tsv, 54, ''"
    })
    void scoresAreThoseOfTheCorefUdScorerButForItsDefect(String name, int size, String defect) throws IOException {
        Path table = Shared.path("oracle/" + name);
        TreeSet<String> wrong = new TreeSet<>();
        for (String[] row : rows(table, size)) {
            Score score = run(table, row, settings(row)).score(row[5]);
            if (differs(row, 9, score.recall(), score.precision(), score.f1())) {
                wrong.add(row[1] + " " + row[4]);
            }
        }
        assertThat(String.join(", ", wrong)).isEqualTo(defect);
    }

    @ParameterizedTest
    @EnumSource
    void shiftedZerosAreAPerfectAnswer(Match match) {
        Path table = Shared.path("oracle/corefud/edge/expected.tsv");
        String[] names = {"zeros-shifted.key", "zeros-shifted.response"};
        for (Singletons singletons : Singletons.values()) {
            Scores scores = run(table, names, Settings.COREFUD.with(match).with(singletons));

            assertThat(scores.names())
                    .filteredOn(name -> scores.score(name).f1() != 1)
                    .containsExactly("mor");
        }
    }

    @Test
    void whereTheCorefUdScorerDividesByZeroZerosWithoutDependenciesMatchByPosition() throws IOException {
        Path table = Shared.path("oracle/corefud/errors.tsv");
        for (String[] row : rows(table, 54)) {
            assertThat(run(table, row, settings(row)).conll())
                    .as(String.join(" ", row))
                    .isEqualTo(run(table, row, settings(row).with(Zeros.LINEAR)).conll());
        }
    }

    @ParameterizedTest
    @EnumSource
    void violationsOfThePropertiesAreAsCounted(Study study) throws IOException {
        String convention = study.name().toLowerCase(Locale.ROOT);
        List<String> ours = new ArrayList<>();
        for (int n = 1; n <= 6; n++) {
            for (Finding f : Census.of(study.metrics(), n, Mentions.SAME, done -> {})) {
                if (f.property().number() <= 8) {
                    ours.add(convention + " " + f.metric().name() + " "
                            + f.property().number() + " " + n + " " + f.tested() + " " + f.violations());
                }
            }
        }
        assertThat(rows(Shared.path("oracle/properties.tsv"), 2016).stream()
                        .filter(row -> row[0].equals(convention))
                        .map(row -> String.join(" ", row)))
                .containsExactlyInAnyOrderElementsOf(ours);
    }

    private static Settings settings(String[] row) {
        return Settings.COREFUD
                .with(Match.valueOf(row[2].toUpperCase(Locale.ROOT)))
                .with(row[3].equals("kept") ? Singletons.KEEP : Singletons.DROP)
                .with(Zeros.valueOf(row[4].toUpperCase(Locale.ROOT)));
    }

    private Scores run(Path table, String[] row, Settings settings) {
        List<Path> paths = List.of(table.resolveSibling(row[0]), table.resolveSibling(row[1]));
        return runs.computeIfAbsent(List.of(paths, settings), run -> {
            Evaluation evaluation = Evaluation.of(settings);
            files.computeIfAbsent(
                            paths,
                            p -> AnswerKey.of(Corpus.of(p.get(0)).entries(), warning -> {})
                                    .pair(Corpus.of(p.get(1)).entries()))
                    .forEach(pair -> evaluation.add(pair.key(), pair.response()));
            return evaluation.total();
        });
    }

    private static boolean differs(String[] row, int from, double... ours) {
        for (int i = 0; i < ours.length; i++) {
            if (!row[from + i].isEmpty() && !(Math.abs(Double.parseDouble(row[from + i]) - ours[i]) <= 1e-9)) {
                return true;
            }
        }
        return false;
    }

    private static double[] flat(Counts c) {
        return Stream.of(c.recallNumerator(), c.recallDenominator(), c.precisionNumerator(), c.precisionDenominator())
                .mapToDouble(Fraction::doubleValue)
                .toArray();
    }

    private static List<String[]> rows(Path table, int size) throws IOException {
        List<String[]> rows = Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        assertThat(rows).hasSize(size);
        return rows;
    }
}
