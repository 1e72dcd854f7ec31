package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
    private static final Pattern ROW =
            Pattern.compile("\\{\"decoder\":\"([a-z-]+)\",\"model\":\"([a-z-]+)\",\"conll\":");

    @TempDir
    private static Path folder;

    private static Path train;
    private static Path dev;
    private static Path test;

    @BeforeAll
    static void write() throws IOException {
        train = Visits.write(folder.resolve("train.conll"), 12, 1);
        dev = Visits.write(folder.resolve("dev.conll"), 6, 2);
        test = Visits.write(folder.resolve("test.conll"), 3, 3);
    }

    private static Run run(Path scored, String options) {
        Stream<Object> command = Stream.of("experiment", "--train", train, "--dev", dev, "--test", scored);
        String small = "--lang xx --rounds 50 --indicators same-sentence,sentence-distance:0/1 ";
        return Run.of(
                Stream.concat(command, Stream.of((small + options).split(" "))).toArray());
    }

    private static List<String> rows(Run run) {
        assertThat(run.status()).as(run.err()).isZero();
        return ROW.matcher(run.out())
                .results()
                .map(row -> row.group(1) + " " + row.group(2))
                .toList();
    }

    @Test
    void thePapersRowsComeInItsOrder() {
        assertThat(String.join(", ", rows(run(test, "--rows paper --to json"))))
                .isEqualTo("closest-first soon, closest-first single, closest-first gramtype, closest-first hierarchy, "
                        + "best-first ng-cardie, best-first single, best-first gramtype, best-first hierarchy, "
                        + "aggressive-merge single, aggressive-merge gramtype, aggressive-merge hierarchy");
    }

    @Test
    void theFurtherWorkAddsItsOwn() {
        Run run = run(test, "--to json");
        assertThat(rows(run))
                .contains("min-cut hierarchy", "ilp single", "best-first exact-cut", "best-first precision-cut")
                .contains("best-first recall-cut", "best-first uncut", "best-first grown", "best-first polynomial")
                .contains("best-first anaphoricity-hierarchy")
                .doesNotHaveDuplicates();
        assertThat(run.out()).contains("\"interval\":{\"value\":", "\"anaphoricity\":{\"single\":{\"tp\":");
    }

    @Test
    void onlyAGenreWithEnoughDevDocumentsGetsItsOwnSequence() {
        assertThat(run(test, "--rows paper --genre-documents 3").out())
                .containsPattern("best-first +\\(overall\\) +right-type, left-type")
                .containsPattern("best-first +tale +right-type, left-type")
                .doesNotContain("a_b&c");
    }

    @Test
    void latexEscapesAGenre() {
        assertThat(run(test, "--rows paper --genre-documents 2 --to latex").out())
                .contains("\\caption{Decoder closest-first}", "best-first & a\\_b\\&c & right-type");
    }

    @Test
    void theTestDocumentsHaveNoSayInTheChoices() throws IOException {
        Path other = Visits.write(folder.resolve("other.conll"), 5, 4);
        String[] first = run(test, "--rows paper").out().split("Sequences chosen on dev");
        String[] second = run(other, "--rows paper").out().split("Sequences chosen on dev");
        assertThat(first[0]).isNotEqualTo(second[0]);
        assertThat(first[1]).isEqualTo(second[1]);
    }

    @Test
    void badInputIsNamed() throws IOException {
        Run plain = run(Files.writeString(folder.resolve("plain.txt"), "Lea waved. She left."), "--rows paper");
        assertThat(plain.status()).isEqualTo(1);
        assertThat(plain.err()).contains("plain.txt", "no coreference annotation");
        assertThat(run(test, "--depth 1").status()).isEqualTo(2);
    }
}
