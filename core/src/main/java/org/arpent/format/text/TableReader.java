package org.arpent.format.text;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVRecord;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;
import org.arpent.support.io.Json;
import org.jspecify.annotations.Nullable;

/**
 * Makes a document of each row of a CSV or TSV file. Its text is one cell, and its other cells become JSON fields. It
 * also keeps what stands around that cell in the file, so that the table can be written again with other texts.
 */
public final class TableReader implements DocumentReader {
    private static final int MOST_NAMED = 20;

    private final Source source;
    private final String textField;

    /** The file as it is written, from {@link #rawStart} to as far as the parser has read. */
    private final StringBuilder raw = new StringBuilder();

    private long rawStart;
    private int line = 1;
    private boolean begun;
    private @Nullable Rows rows;

    /** What the next document's row must bring along: the title and the header. */
    private String preamble = "";

    public TableReader(Source source, String textField) {
        this.source = source;
        this.textField = textField;
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (!begun) {
            begun = true;
            rows = source.head().isBlank() ? null : new Rows(header());
        }
        return rows == null ? null : rows.nextDocument();
    }

    private TableHeader header() {
        return TableHeader.find(source.head(), textField).orElseThrow(() -> {
            List<String> names = TableHeader.names(source.head());
            String table = names.isEmpty()
                    ? " in a table that begins "
                            + Excerpt.of(
                                    source.head().strip().lines().findFirst().orElse(""))
                    : "; the columns are "
                            + names.stream().limit(MOST_NAMED).map(Excerpt::of).collect(Collectors.joining(", "));
            return source.error(
                    1, "no column is named " + Excerpt.of(textField) + table + "; " + Advice.NAME_TEXT_FIELD.words());
        });
    }

    /** Takes the raw text up to a position in the file. */
    private String take(long position) {
        String taken = raw.substring(0, (int) (position - rawStart));
        raw.delete(0, taken.length());
        rawStart = position;
        line += (int) taken.lines().count();
        return taken;
    }

    /** The rows below the header. They are read one ahead, since a row's raw text ends where the next one begins. */
    private final class Rows {
        private final TableHeader header;
        private final List<String> fields;
        private final Iterator<CSVRecord> records;
        private @Nullable CSVRecord ahead;
        private @Nullable InputException failure;

        /** Where the last record that was read ends, before its line end. */
        private long reached;

        Rows(TableHeader header) {
            this.header = header;
            this.fields = header.fields();
            try {
                records = header.format()
                        .parse(new Recorder(header.reader(source.reader())))
                        .iterator();
            } catch (IOException e) {
                throw InputException.of(source.name, e);
            }
            // A spreadsheet takes a file for UTF-8 only if it has the mark.
            preamble = (source.isUnmarkedUtf8() ? "" : "\ufeff") + take(advance());
        }

        @Nullable
        ParsedDocument nextDocument() {
            CSVRecord row = ahead;
            if (row == null) {
                InputException last = failure;
                failure = null;
                if (last != null) {
                    throw new InputException(source.name, line, last.reason());
                }
                return null;
            }
            int rowLine = line;
            int cellStart = (int) (end(row, header.textColumn()) - rawStart) + (header.textColumn() > 0 ? 1 : 0);
            String written = take(advance());
            if (row.size() <= header.textColumn() || !hasOnlyNamedCells(row)) {
                throw source.error(
                        rowLine,
                        "this row has " + row.size() + " cells and the header has "
                                + header.names().size() + "; a cell that holds the delimiter needs quotation marks");
            }
            String text = row.get(header.textColumn());
            source.checkCharacters(text.length(), rowLine);
            UnaryOperator<String> frame = frame(preamble + written, preamble.length() + cellStart, text);
            preamble = "";
            return new ParsedDocument(new Annotated(document(row), List.of()), source.name, rowLine, false, frame);
        }

        private boolean hasOnlyNamedCells(CSVRecord row) {
            return row.stream().skip(header.names().size()).allMatch(String::isBlank);
        }

        /** Reads on to the next row that is below the header and not blank, and returns where it begins. */
        private long advance() {
            ahead = null;
            try {
                while (records.hasNext()) {
                    CSVRecord record = records.next();
                    reached = end(record, record.size());
                    if (record.getRecordNumber() > header.row() + 1
                            && !record.stream().allMatch(String::isBlank)) {
                        ahead = record;
                        return record.getCharacterPosition();
                    }
                }
                return rawStart + raw.length();
            } catch (UncheckedIOException e) {
                failure = source.error(
                        line,
                        "a quoted cell is never closed, or text follows its closing quotation mark, so the rest of the"
                                + " table cannot be read");
            } catch (InputException e) {
                failure = e;
            }
            int at = (int) (reached - rawStart);
            while (at < raw.length() && (raw.charAt(at) == '\r' || raw.charAt(at) == '\n')) {
                at++;
            }
            return rawStart + at;
        }

        /** Where the first so many cells of a record end in the file. */
        private long end(CSVRecord record, int cells) {
            int at = (int) (record.getCharacterPosition() - rawStart);
            for (int cell = 0; cell < Math.min(cells, record.size()); cell++) {
                at += cell > 0 ? 1 : 0;
                at += written(record.get(cell), isQuoted(raw, at)).length();
                // The parser allows spaces after a closing quotation mark.
                while (at < raw.length() && !isSeparator(raw.charAt(at))) {
                    at++;
                }
            }
            return rawStart + at;
        }

        /** Puts another text in place of the cell that begins at {@code start}. */
        private UnaryOperator<String> frame(String row, int start, String text) {
            boolean quoted = isQuoted(row, start);
            String before = StrayQuotes.restore(row.substring(0, start));
            String after = StrayQuotes.restore(
                    row.substring(start + written(text, quoted).length()));
            return other -> before + written(other, quoted || needsQuotes(other, StrayQuotes.restore(text))) + after;
        }

        /** A table of one column may have been meant with commas or semicolons, so a new one of those is quoted too. */
        private boolean needsQuotes(String text, String original) {
            String special = header.names().size() == 1 ? ",;\"" : "\"";
            return text.chars()
                    .anyMatch(c -> isSeparator((char) c) || (special.indexOf(c) >= 0 && original.indexOf(c) < 0));
        }

        private boolean isQuoted(CharSequence row, int cellStart) {
            return cellStart < row.length() && row.charAt(cellStart) == '"';
        }

        private boolean isSeparator(char c) {
            return c == '\n'
                    || c == '\r'
                    || header.format().getDelimiterString().charAt(0) == c;
        }

        private Document document(CSVRecord row) {
            List<String> cells = row.stream().map(StrayQuotes::restore).toList();
            int idColumn = header.column("id");
            Map<String, String> attributes = new LinkedHashMap<>();
            for (int column = 0; column < Math.min(row.size(), header.names().size()); column++) {
                if (column != header.textColumn() && column != idColumn) {
                    attributes.put(Json.KEPT + fields.get(column), Json.print(cells.get(column)));
                }
            }
            String numbered = source.nextId();
            String id =
                    idColumn >= 0 && idColumn < row.size() ? cells.get(idColumn).strip() : "";
            return new Document(
                    id.isEmpty() ? numbered : id, cells.get(header.textColumn()), "", List.of(), List.of(), attributes);
        }
    }

    private static String written(String value, boolean quoted) {
        return quoted ? '"' + value.replace("\"", "\"\"") + '"' : value;
    }

    /** Hands the file to the parser, and keeps a copy. */
    private final class Recorder extends FilterReader {
        Recorder(Reader table) {
            super(table);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            // Two rows are held at once.
            source.checkCharacters(raw.length() / 2L - length, line);
            int count = super.read(buffer, offset, length);
            raw.append(buffer, offset, Math.max(count, 0));
            return count;
        }
    }
}
