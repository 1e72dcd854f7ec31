package org.arpent.format.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /**
     * Finds the first row that has a cell named {@code textField}, in any letter case, under any of the usual
     * delimiters. A table of one column is given tabs, so that its commas need no quoting.
     */
    public static Optional<TableHeader> find(String head, String textField) {
        TableHeader best = null;
        for (char delimiter : "\t,;|".toCharArray()) {
            TableHeader found = find(head, textField, format(head, delimiter)).orElse(null);
            if (found != null && (best == null || found.isBetterThan(best))) {
                best = found;
            }
        }
        return Optional.ofNullable(best);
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

    private boolean isBetterThan(TableHeader other) {
        return row != other.row ? row < other.row : names.size() > other.names.size();
    }

    private static Optional<TableHeader> find(String head, String textField, CSVFormat format) {
        try (CSVParser parser = CSVParser.parse(head, format)) {
            return parser.stream()
                    .limit(LATEST_ROW)
                    .map(record -> header(record, textField, format))
                    .filter(header -> header.textColumn >= 0)
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    private static TableHeader header(CSVRecord record, String textField, CSVFormat format) {
        List<String> names = record.stream().map(String::strip).toList();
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

    /** Spreadsheets quote the cells of a TSV file, but other programs leave quotation marks as part of the text. */
    private static CSVFormat format(String head, char delimiter) {
        CSVFormat quoted = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
        if (delimiter != '\t') {
            return quoted;
        }
        try (CSVParser parser =
                CSVParser.parse(head, quoted.builder().setLenientEof(true).get())) {
            parser.forEach(record -> {});
            return quoted;
        } catch (IOException | UncheckedIOException e) {
            return quoted.builder().setQuote(null).get();
        }
    }
}
