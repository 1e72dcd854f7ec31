package org.arpent.format.known;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.arpent.format.source.Source;
import org.arpent.format.text.StrayQuotes;
import org.arpent.format.text.TableHeader;
import org.arpent.support.io.Excerpt;

/** The rows of a table of entities in CSV. A title or a {@code sep=} line may stand above its header. */
final class EntityCsv {
    /** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
    private static final Pattern GUARD = Pattern.compile("^'(?=[=+@\\t\\r-])");

    private final Source source;
    private final EntityRows rows;

    EntityCsv(Source source, EntityRows rows) {
        this.source = source;
        this.rows = rows;
    }

    void read(String text) {
        TableHeader header = TableHeader.find(source.head(), "name").orElseThrow(() -> {
            String first = text.strip().lines().findFirst().orElse("");
            return source.error(
                    1,
                    (first.isEmpty()
                                    ? "the table is empty"
                                    : "no column is named 'name' in a table that begins " + Excerpt.of(first))
                            + "; its first row must name the columns, as in name,aliases,type,gender");
        });
        CSVFormat format = header.format()
                .builder()
                .setIgnoreSurroundingSpaces(
                        !header.format().getDelimiterString().equals("\t"))
                .get();
        int line = 1;
        try (CSVParser parser = format.parse(header.reader(new StringReader(text)))) {
            List<String> fields = List.of();
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                CSVRecord record = records.next();
                if (record.getRecordNumber() == header.row() + 1) {
                    fields = fields(header.names(), line);
                } else if (record.getRecordNumber() > header.row()) {
                    add(record, header.names(), fields, line);
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw source.error(line, "a quoted cell is never closed, or text follows its closing quotation mark");
        }
    }

    /** The field of each column. Only aliases may be spread over several. */
    private List<String> fields(List<String> headings, int line) {
        List<String> fields = new ArrayList<>();
        for (String heading : headings) {
            String field = heading.isBlank() ? "" : rows.field(heading, line);
            if (!field.isEmpty() && !field.equals("aliases") && fields.contains(field)) {
                throw source.error(line, "two columns are named " + Excerpt.of(field));
            }
            fields.add(field);
        }
        return fields;
    }

    private void add(CSVRecord record, List<String> headings, List<String> fields, int line) {
        Map<String, String> cells = new HashMap<>();
        for (int column = 0; column < record.size(); column++) {
            String cell = EntityRows.clean(
                    GUARD.matcher(StrayQuotes.restore(record.get(column))).replaceFirst(""));
            if (cell.isEmpty()) {
                continue;
            }
            // A data frame writes its row numbers under no heading, but only to the left of the others.
            if (column >= headings.size() || (column > 0 && headings.get(column).isBlank())) {
                throw source.error(
                        line,
                        Excerpt.of(cell) + " stands in column " + (column + 1) + ", which has no heading; part"
                                + " aliases by |, and put quotation marks around a cell that holds the delimiter");
            }
            if (!fields.get(column).isEmpty()) {
                cells.merge(fields.get(column), cell, (some, more) -> some + " | " + more);
            }
        }
        String document = cells.getOrDefault("document", "");
        cells.remove("document");
        if (!cells.isEmpty()) {
            rows.add(new EntityRows.Row(
                    line,
                    document,
                    cells.getOrDefault("key", cells.getOrDefault("id", "")),
                    cells.getOrDefault("name", ""),
                    EntityRows.split(cells.getOrDefault("aliases", "")),
                    cells.getOrDefault("type", ""),
                    cells.getOrDefault("gender", "")));
        }
    }
}
