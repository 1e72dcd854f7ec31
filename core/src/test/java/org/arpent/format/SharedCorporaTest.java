package org.arpent.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.Shared;
import org.junit.jupiter.api.Test;

class SharedCorporaTest {
    @Test
    void reproducesThePublishedCounts() throws IOException {
        List<String> rows = Files.readAllLines(Shared.path("data/counts.tsv")).stream()
                .skip(1)
                .filter(row -> !row.startsWith("en-gap"))
                .toList();
        assertThat(rows).isNotEmpty();
        assertThat(rows.stream().map(SharedCorporaTest::recount)).containsExactlyElementsOf(rows);
    }

    @Test
    void readsEveryFileOfTheScorersTests() throws IOException {
        try (Stream<Path> files = Files.walk(Shared.path("oracle"))) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(key|response|conllu?)")))
                    .hasSizeGreaterThan(200)
                    .allSatisfy(file -> assertThat(Corpus.of(file).entries())
                            .isNotEmpty()
                            .allMatch(entry -> !entry.document().sentences().isEmpty()));
        }
    }

    private static String recount(String row) {
        String[] cells = row.split("\t");
        long[] counts = new long[6];
        Corpus.of(Shared.path("data/" + cells[0] + "/" + cells[1])).forEach(entry -> {
            counts[0]++;
            counts[1] += entry.document().sentences().size();
            counts[2] += entry.document().words().stream()
                    .filter(word -> !word.empty())
                    .count();
            entry.annotated().chains().forEach(chain -> {
                counts[3] += chain.mentions().size();
                counts[4]++;
                counts[5] += chain.mentions().size() == 1 ? 1 : 0;
            });
        });
        for (int i = 0; i < counts.length; i++) {
            cells[i + 2] = cells[i + 2].equals("NA") ? "NA" : Long.toString(counts[i]);
        }
        return String.join("\t", cells);
    }
}
