package org.arpent.cli.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.arpent.cli.report.SafeText;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** Reads a table of ratings with the reader of all tables, to which each row is a document whose text is the rating. */
public final class Ratings {
    /** The document is the empty string when a whole response is rated. */
    public record Rating(String response, String document, double value, int line) {}

    private static final List<String> RESPONSE = List.of("response", "system", "file");
    private static final List<String> DOCUMENT = List.of("document", "doc", "doc_id", "doc_key");
    private static final List<String> RATING = List.of("rating", "human", "score");
    private static final String NO_HEADER =
            "no header names the columns 'response' and 'rating' (and, if you like, 'document')";

    /** What R, pandas and spreadsheets write for a missing value. */
    private static final List<String> MISSING = List.of("", "na", "nan", "n/a", "#n/a");

    private Ratings() {}

    /** Reads a corpus of one file, whatever its name. Columns that are not used are named in a warning. */
    public static List<Rating> read(Corpus file, Consumer<String> warnings) {
        Entry table = file.withFormat(Format.TEXT).entries().get(0);
        String text = table.document().text();
        String column = RATING.stream()
                .filter(name -> Pattern.compile("(?im)(^|[,;\t])[\" ]*+" + name + "[\" ]*+([,;\t]|$)")
                        .matcher(text)
                        .find())
                .findFirst()
                .orElseThrow(() -> new InputException(table.source(), 1, NO_HEADER));
        List<Entry> rows = Corpus.of(new ByteArrayInputStream(text.getBytes(UTF_8)), table.source())
                .withFormat(Format.CSV)
                .withTextField(column)
                .entries();
        List<Rating> ratings = new ArrayList<>();
        for (Entry row : rows) {
            Map<String, String> cells = cells(row, column);
            String response = take(cells, RESPONSE).orElseThrow(() -> new InputException(row.source(), 1, NO_HEADER));
            Optional<String> document = take(cells, DOCUMENT);
            if (row.line() == rows.get(0).line() && !cells.isEmpty()) {
                warnings.accept(row.source() + ": these columns are not used: '"
                        + SafeText.brief(String.join("', '", cells.keySet())) + "'"
                        + (document.isEmpty()
                                ? ". Each rating is taken for a whole response, since no column is named 'document'"
                                : ""));
            }
            String value = trim(row.document().text()).replace('\u2212', '-');
            if (MISSING.contains(value.toLowerCase(Locale.ROOT))) {
                warnings.accept(row.source() + ":" + row.line() + ": this row has no rating, and is left out");
            } else if (!ratings.isEmpty()
                    && ratings.get(0).document().isEmpty()
                            != document.orElse("").isEmpty()) {
                throw new InputException(row.source(), row.line(), "either every row names a document, or none does");
            } else {
                ratings.add(new Rating(response, document.orElse(""), number(value, row), row.line()));
            }
        }
        return ratings;
    }

    /** A row's other cells, by the names of their columns in lower case. A blank cell without a name is left out. */
    private static Map<String, String> cells(Entry row, String ratingColumn) {
        Map<String, String> cells = new LinkedHashMap<>();
        row.document().attributes().forEach((field, json) -> {
            String name = trim(field.replaceFirst("^json\\.", ""))
                    .toLowerCase(Locale.ROOT)
                    .replace(' ', '_');
            try {
                if (name.equals(ratingColumn) || cells.put(name, trim(JSON.std.beanFrom(String.class, json))) != null) {
                    throw new InputException(row.source(), 1, "two columns are named '" + SafeText.brief(name) + "'");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        cells.entrySet()
                .removeIf(cell ->
                        cell.getKey().matches("column_\\d+") && cell.getValue().isEmpty());
        return cells;
    }

    private static Optional<String> take(Map<String, String> cells, List<String> names) {
        return names.stream().filter(cells::containsKey).findFirst().map(cells::remove);
    }

    private static double number(String value, Entry row) {
        if (!value.matches("[+-]?(\\d{1,15}([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d{1,2})?")) {
            throw new InputException(
                    row.source(), row.line(), "the rating '" + SafeText.brief(value) + "' is not a number");
        }
        return Double.parseDouble(value.replace(',', '.'));
    }

    /** Spreadsheets pad cells with no-break spaces too. */
    private static String trim(String cell) {
        return cell.replaceAll("^\\h++|(?<!\\h)\\h++$", "");
    }
}
