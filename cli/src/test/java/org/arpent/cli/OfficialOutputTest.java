package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the text that the stand-ins print against the text that the official scorers printed, digit for digit. */
class OfficialOutputTest {
    private static final Map<String, String> OPENINGS = Map.of(
            "mentions", "Identification of Mentions: ",
            "blanc", "BLANC: ",
            "blanc_coref", "Coreference links: ",
            "blanc_noncoref", "Non-coreference links: ");

    private final Map<List<Object>, String> outputs = new HashMap<>();
    private final Set<String> different = new TreeSet<>();

    /** In the known lines a round 56 or 20 is cut off to 55.99 or 19.99 on one side only, since Perl's sums are inexact. */
    @ParameterizedTest
    @CsvSource({
        "conll/expected.tsv, 'TC-A-11.response bcub, TC-A-2.response bcub, TC-M-3.response bcub, TC-M-4.response lea'",
        "conll/edge/expected.tsv, ''",
        "real/expected.tsv, ''"
    })
    void printsWhatScorerPlPrinted(String name, String known) throws IOException {
        Path table = Needs.shared("oracle/" + name);
        for (String[] row : rows(table)) {
            if (row[2].equals("lea_coval")) {
                continue;
            }
            String metric = OPENINGS.containsKey(row[2]) ? "blanc" : row[2];
            String out =
                    output("conll-scorer", metric, table.resolveSibling(row[0]), table.resolveSibling(row[1]), "none");
            String line = OPENINGS.getOrDefault(row[2], "Coreference: ")
                    + "Recall: (%s / %s) %s%%\tPrecision: (%s / %s) %s%%\tF1: %s%%"
                            .formatted(row[3], row[4], row[7], row[5], row[6], row[8], row[9]);
            if (!out.contains("\n" + line + "\n")) {
                different.add(row[1] + " " + row[2]);
            }
        }
        assertThat(String.join(", ", different)).isEqualTo(known);
    }

    /** The known case is a defect of that scorer: see docs/scoring.md. */
    @ParameterizedTest
    @CsvSource({
        "corefud/expected.tsv, ''",
        "corefud/edge/expected.tsv, zeros-shifted.response dependent",
        "real/expected-corefud.tsv, ''"
    })
    void printsWhatTheCorefUdScorerPrinted(String name, String known) throws IOException {
        Path table = Needs.shared("oracle/" + name);
        for (String[] row : rows(table)) {
            Path key = table.resolveSibling(row[0]);
            Path response = table.resolveSibling(row[1]);
            String match = row[3].equals("kept") ? "-sa" : "-a";
            String out = output("corefud-scorer", key, response, match, row[2], "-z", row[4]);
            String lines = row[5].equals("conll")
                    ? "CoNLL score: " + row[8]
                    : "%s\nRecall: %s  Precision: %s  F1: %s".formatted(row[5], row[6], row[7], row[8]);
            if (!out.contains("\n" + lines + "\n")) {
                different.add(row[1] + " " + row[4]);
            }
        }
        assertThat(String.join(", ", different)).isEqualTo(known);
    }

    private String output(Object... arguments) {
        return outputs.computeIfAbsent(List.of(arguments), any -> {
            Run run = Run.of(arguments);
            assertThat(run.status()).as(run.err()).isZero();
            return run.out();
        });
    }

    private static List<String[]> rows(Path table) throws IOException {
        List<String[]> rows = Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }
}
