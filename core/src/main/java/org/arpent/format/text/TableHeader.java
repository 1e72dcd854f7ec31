package org.arpent.format.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The row of a table that names its columns. A title may stand above it.
 *
 * @param format how the table's cells are parted and quoted
 * @param row how many rows stand above it
 * @param names the columns' names
 * @param textColumn the index of the column that holds the text
 */
public record TableHeader(CSVFormat format, int row, List<String> names, int textColumn) {
    private static final int LATEST_ROW = 10;

    /** A number, a date or an amount, which a row of data may hold and a header seldom does. */
    private static final Pattern VALUE = Pattern.compile("[-+]?\\d[\\d\\h.,:/%-]*+");

    /**
     * Finds the first row that has a cell named {@code textField}, in any letter case, under any of the usual
     * delimiters, unless a row above it is the real header. A table of one column is given tabs, so that its commas need no
     * quoting.
     */
    public static Optional<TableHeader> find(String head, String textField) {
        return rows(head, textField).stream()
                .flatMap(rows -> rows.stream()
                        .filter(row -> row.textColumn >= 0)
                        .limit(1)
                        .filter(row -> rows.subList(0, row.row).stream().noneMatch(above -> above.heads(row))))
                .min(Comparator.comparingInt(TableHeader::row).thenComparing(widestFirst()));
    }

    /** The names of a table's columns, for when none is the one that was wanted. */
    static List<String> names(String head) {
        return rows(head, "").stream()
                .flatMap(rows -> rows.stream().filter(TableHeader::hasOnlyNames).limit(2))
                .min(widestFirst())
                .map(TableHeader::names)
                .orElse(List.of());
    }

    /** What to give the parser for a table with this header. See {@link StrayQuotes#restore}. */
    public Reader reader(Reader table) {
        return format.getDelimiterString().equals("\t") ? new StrayQuotes(table, names.size()) : table;
    }

    /** The index of the column with this name in any letter case, or -1. */
    int column(String name) {
        return indexOf(names, name);
    }

    /** A distinct name for each column: its own, or its number if that is blank or repeated. */
    List<String> fields() {
        Set<String> seen = new HashSet<>(Set.of(""));
        return IntStream.range(0, names.size())
                .mapToObj(column -> seen.add(names.get(column)) ? names.get(column) : "column " + (column + 1))
                .toList();
    }

    private static Comparator<TableHeader> widestFirst() {
        return Comparator.comparingInt(header -> -header.names.size());
    }

    /** Whether this is the header of a later row, and no title. A title has fewer cells, or a date, or prose cut at a comma. */
    private boolean heads(TableHeader later) {
        boolean data = later.names.stream().anyMatch(VALUE.asMatchPredicate());
        boolean words = names.stream().noneMatch(name -> name.contains(" ") || name.endsWith(":"));
        return names.size() > 1 && names.size() >= later.names.size() && hasOnlyNames() && (data || words);
    }

    /** A data frame leaves its first column without a name. */
    private boolean hasOnlyNames() {
        return names.stream().skip(names.size() > 1 ? 1 : 0).noneMatch(String::isEmpty)
                && names.stream().noneMatch(VALUE.asMatchPredicate());
    }

    /** For each delimiter, the first rows, each as if it were the header. */
    private static List<List<TableHeader>> rows(String head, String textField) {
        List<List<TableHeader>> all = new ArrayList<>();
        for (char delimiter : "\t,;|".toCharArray()) {
            CSVFormat format =
                    CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
            Reader table = delimiter == '\t' ? new StrayQuotes(new StringReader(head), 1) : new StringReader(head);
            List<TableHeader> rows = new ArrayList<>();
            try (CSVParser parser = format.parse(table)) {
                parser.stream().limit(LATEST_ROW).forEach(record -> rows.add(header(record, textField, format)));
            } catch (IOException | UncheckedIOException e) {
                // The rows above the fault still count.
            }
            all.add(rows);
        }
        return all;
    }

    private static TableHeader header(CSVRecord record, String textField, CSVFormat format) {
        List<String> names =
                record.stream().map(StrayQuotes::restore).map(String::strip).toList();
        return new TableHeader(format, (int) record.getRecordNumber() - 1, names, indexOf(names, textField));
    }

    private static int indexOf(List<String> names, String name) {
        return names.contains(name)
                ? names.indexOf(name)
                : IntStream.range(0, names.size())
                        .filter(column -> names.get(column).equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(-1);
    }
}
