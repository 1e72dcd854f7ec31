package org.arpent.cli.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.arpent.cli.report.SafeText;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.Limits;

/** Reads a table of ratings as a spreadsheet exports it. Lines above the header are passed over, and so are other columns, with a warning. */
public final class Ratings {
    /** The document is the empty string when a whole response is rated. */
    public record Rating(String response, String document, double value, int line) {}

    private static final List<String> RESPONSE = List.of("response", "system", "file");
    private static final List<String> DOCUMENT = List.of("document", "doc", "doc_id", "doc_key");
    private static final List<String> RATING = List.of("rating", "human", "score");

    /** What R, pandas and spreadsheets write for a missing value. */
    private static final List<String> MISSING = List.of("", "na", "nan", "n/a", "#n/a");

    private final String source;
    private final List<String> header;
    private final Consumer<String> warnings;

    private Ratings(String source, List<String> header, Consumer<String> warnings) {
        this.header = header;
        this.source = source;
        this.warnings = warnings;
    }

    /** Reads a corpus of one file as plain text, whatever its name or size. */
    public static List<Rating> read(Corpus file, Consumer<String> warnings) {
        Entry table = file.withFormat(Format.TEXT)
                .withLimits(Limits.DEFAULT.withCharacters(Integer.MAX_VALUE))
                .entries()
                .get(0);
        String source = table.source();
        List<String> lines = table.document().text().lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            for (String delimiter : List.of("\t", ";", ",")) {
                CSVFormat format = CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(delimiter)
                        .setIgnoreSurroundingSpaces(true)
                        .get();
                List<String> header = lines.get(at).contains(delimiter) ? header(lines.get(at), format) : List.of();
                if (column(header, RESPONSE) >= 0 && column(header, RATING) >= 0) {
                    String body = String.join("\n", lines.subList(at + 1, lines.size()));
                    return new Ratings(source, header, warnings).rows(format, body, at + 1);
                }
            }
        }
        throw new InputException(
                source, 1, "no header names the columns 'response' and 'rating' (and, if you like, 'document')");
    }

    /** The names in a line, or none if its quotes are not those of a table. */
    private static List<String> header(String line, CSVFormat format) {
        try (CSVParser parser = CSVParser.parse(line.toLowerCase(Locale.ROOT), format)) {
            return parser.iterator().next().stream()
                    .map(name -> trim(name).replace(' ', '_'))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static int column(List<String> header, List<String> names) {
        return names.stream()
                .mapToInt(header::indexOf)
                .filter(at -> at >= 0)
                .findFirst()
                .orElse(-1);
    }

    private List<Rating> rows(CSVFormat format, String body, int headerLine) {
        for (List<String> names : List.of(RESPONSE, DOCUMENT, RATING)) {
            int at = column(header, names);
            if (at >= 0 && header.lastIndexOf(header.get(at)) != at) {
                throw new InputException(source, headerLine, "two columns are named '" + header.get(at) + "'");
            }
        }
        warnOfUnused(headerLine);
        List<Rating> ratings = new ArrayList<>();
        int line = headerLine + 1;
        try (CSVParser parser = CSVParser.parse(body, format)) {
            for (CSVRecord record : parser) {
                if (!record.stream().allMatch(String::isBlank)) {
                    add(ratings, record.toList(), line);
                }
                line = headerLine + (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                    source, line, "a quoted cell is never closed, or has text after its closing quote");
        }
        return ratings;
    }

    private void warnOfUnused(int headerLine) {
        List<Integer> used = List.of(column(header, RESPONSE), column(header, DOCUMENT), column(header, RATING));
        String unused = IntStream.range(0, header.size())
                .filter(at -> !used.contains(at) && !header.get(at).isEmpty())
                .mapToObj(at -> "'" + SafeText.brief(header.get(at)) + "'")
                .collect(Collectors.joining(", "));
        if (!unused.isEmpty()) {
            warnings.accept(source + ":" + headerLine + ": these columns are not used: " + unused
                    + (column(header, DOCUMENT) < 0
                            ? ". Each rating is taken for a whole response, since no column is named 'document'"
                            : ""));
        }
    }

    private void add(List<Rating> ratings, List<String> cells, int line) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
            throw new InputException(
                    source, line, "more cells than the header has; between commas, a decimal comma needs quotes");
        }
        String document = cell(cells, column(header, DOCUMENT));
        String value = cell(cells, column(header, RATING)).replace('\u2212', '-');
        if (MISSING.contains(value.toLowerCase(Locale.ROOT))) {
            warnings.accept(source + ":" + line + ": this row has no rating, and is left out");
        } else if (!value.matches("[+-]?(\\d{1,15}([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d{1,2})?")) {
            throw new InputException(source, line, "the rating '" + SafeText.brief(value) + "' is not a number");
        } else if (!ratings.isEmpty() && ratings.get(0).document().isEmpty() != document.isEmpty()) {
            throw new InputException(source, line, "either every row names a document, or none does");
        } else {
            ratings.add(new Rating(
                    cell(cells, column(header, RESPONSE)),
                    document,
                    Double.parseDouble(value.replace(',', '.')),
                    line));
        }
    }

    private static String cell(List<String> cells, int column) {
        return column < 0 || column >= cells.size() ? "" : trim(cells.get(column));
    }

    /** Spreadsheets pad cells with no-break spaces too. */
    private static String trim(String cell) {
        return cell.replaceAll("^\\h++|(?<!\\h)\\h++$", "");
    }
}
