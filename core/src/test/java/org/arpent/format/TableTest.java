package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,text\na,\"Lea, Tom\"\nb,He ran\n",
                "Export of 3 May\r\n\r\n ID ;TEXT\r\na;Lea, Tom\r\n;\r\n\r\nb;\"He ran\" \r\n\r\n",
                "sep=|\ntext|id\rLea, Tom|a\rHe ran|b",
                "id\ttext\t\na\tLea, Tom\t\nb\tHe ran\t\t\n"
            })
    void eachRowIsADocumentAndTheFileComesBack(String table) {
        List<Entry> rows = corpus(table).entries();
        assertThat(rows).map(row -> row.document().id()).containsExactly("a", "b");
        assertThat(rows).map(row -> row.document().text()).containsExactly("Lea, Tom", "He ran");
        assertThat(written(rows, text -> text)).isEqualTo(table);
    }

    @Test
    void otherColumnsBecomeFieldsAndRowsWithoutAnIdAreNumbered() {
        List<Entry> rows =
                corpus("body,n,n\n\"a\nb\",1,2\nc,3\n").withTextField("body").entries();
        assertThat(rows).map(row -> row.document().id()).containsExactly("rows", "rows-2");
        assertThat(rows).map(Entry::line).containsExactly(2, 4);
        assertThat(rows.get(0).document().attributes()).isEqualTo(Map.of("json.n", "\"1\"", "json.column 3", "\"2\""));
    }

    @Test
    void aNewTextIsQuotedOnlyIfItMustBe() {
        assertThat(written(corpus("id,text\n1,a\n").entries(), text -> "b; c")).isEqualTo("id,text\n1,b; c\n");
        assertThat(written(corpus("text\na\n").entries(), text -> "b, c")).isEqualTo("text\n\"b, c\"\n");
        assertThat(written(corpus("id\ttext\n1\t\"Go,\" he said\n").entries(), text -> text.replace("he", "Tom")))
                .isEqualTo("id\ttext\n1\t\"Go,\" Tom said\n");
    }

    @Test
    void aBadRowIsNamedAndCostsOnlyItself() {
        List<String> seen = new ArrayList<>();
        corpus("id,text\n1,a\n2,b, c\n3\n4,d\n5,\"e\n")
                .forEach(row -> seen.add(row.document().text()), failure -> seen.add(failure.getMessage()));
        assertThat(seen)
                .map(each -> each.split("[;,]", 2)[0])
                .containsExactly(
                        "a",
                        "rows.csv:3: this row has 3 cells and the header has 2",
                        "rows.csv:4: this row has 1 cells and the header has 2",
                        "d",
                        "rows.csv:6: a quoted cell is never closed");
    }

    @Test
    void namesTheSettingForAMissingColumnOrALongRow() {
        assertThatThrownBy(() -> corpus("id,body\n1,a\n").entries())
                .hasMessageContaining("the columns are 'id', 'body'")
                .hasMessageEndingWith("Corpus.withTextField");
        for (String row : List.of("a".repeat(101), "\"" + "a".repeat(100_000))) {
            assertThatThrownBy(() -> corpus("text\n" + row)
                            .withLimits(Limits.DEFAULT.withCharacters(100))
                            .entries())
                    .hasMessageStartingWith("rows.csv:2: ")
                    .hasMessageEndingWith("Limits.withCharacters");
        }
    }

    @Test
    void aRowOfDataIsNoHeaderThoughATitleMayStandAboveOne() {
        for (String table : List.of("id,channel,body\n1,mail,a\n2,text,b\n", "Sales\nkind;body\nmail;a\ntext;b\n")) {
            assertThatThrownBy(() -> corpus(table).entries()).hasMessageContaining("the columns are", "'body'");
        }
        for (String title : List.of("Sales, March 2024", "Exported,2024-03-01", "Sales,", "Author:,Ida")) {
            assertThat(corpus(title + "\nid,text\n1,a\n").entries()).hasSize(1);
        }
    }

    @Test
    void strayQuotationMarksInTsvAreTextBesideTrueOnes() {
        String table = "id\ttext\n1\t\"Go\n2\tb\n3\t27\"\n4\t\"c\nd \"\"e\"\"\"\n5\t\"No,\" I said\n6\t\"f";
        List<Entry> rows = corpus(table).entries();
        assertThat(rows)
                .map(row -> row.document().text())
                .containsExactly("\"Go", "b", "27\"", "c\nd \"e\"", "\"No,\" I said", "\"f");
        assertThat(written(rows, text -> text)).isEqualTo(table);
    }

    @Test
    void keepsTheByteOrderMarkThatSpreadsheetsNeed() {
        String table = "\ufeffid,text\r\n1,Zoë\r\n2,Léa\r\n";
        assertThat(written(corpus(table).entries(), text -> text)).isEqualTo(table);
    }

    @Provide
    Arbitrary<List<String>> cells() {
        return Arbitraries.strings()
                .withChars("aé,;\t\" \r\n")
                .ofMaxLength(6)
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<Character> delimiters() {
        return Arbitraries.of(',', ';', '\t');
    }

    @Property(tries = 500, seed = "1")
    void newTextsLeaveTheOtherCellsAsTheyWere(@ForAll("cells") List<String> cells, @ForAll("delimiters") char delimiter)
            throws IOException {
        // Quoted tabs and line ends together could spell whole rows, and are then read as those.
        String all = String.join("", cells);
        Assume.that(delimiter != '\t' || !all.contains("\t") || all.matches("\\V*"));
        StringBuilder table = new StringBuilder();
        try (CSVPrinter printer =
                CSVFormat.EXCEL.builder().setDelimiter(delimiter).get().print(table)) {
            printer.printRecord("before", "text", "after");
            for (String cell : cells) {
                printer.printRecord(cell, "x" + cell, cell);
            }
        }
        List<Entry> rows = corpus(table.toString()).entries();
        assertThat(written(rows, text -> text)).isEqualTo(table.toString());
        List<Entry> again = corpus(written(rows, text -> cells.get(0) + text)).entries();
        assertThat(again).hasSameSizeAs(cells);
        for (int i = 0; i < cells.size(); i++) {
            assertThat(again.get(i).document().text()).isEqualTo(cells.get(0) + "x" + cells.get(i));
            assertThat(again.get(i).document().attributes())
                    .isEqualTo(rows.get(i).document().attributes());
        }
    }

    private static String written(List<Entry> rows, UnaryOperator<String> edit) {
        return rows.stream()
                .map(row -> row.inPlace(edit.apply(row.document().text())))
                .collect(Collectors.joining());
    }

    private static Corpus corpus(String table) {
        return Corpus.of(new ByteArrayInputStream(table.getBytes(UTF_8)), "rows.csv");
    }
}
