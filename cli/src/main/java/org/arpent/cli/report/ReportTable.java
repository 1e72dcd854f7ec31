package org.arpent.cli.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Rows of plain text under a header, for a terminal, a web page or a paper. Cells are escaped for each. */
public final class ReportTable {
    private final int textColumns;
    private final List<List<String>> rows = new ArrayList<>();

    /** The first {@code textColumns} are set to the left. The others hold numbers, and are set to the right. */
    public ReportTable(int textColumns, List<String> header) {
        this.textColumns = textColumns;
        rows.add(List.copyOf(header));
    }

    /** A share from 0 to 1 as a percentage with two decimals. */
    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f", 100 * share);
    }

    /** A count with its thousands set off. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Some cells, then more. */
    public static List<String> cells(List<String> first, List<String> rest) {
        List<String> cells = new ArrayList<>(first);
        cells.addAll(rest);
        return cells;
    }

    /** Adds a row. Cells missing at its end are empty. */
    public ReportTable add(List<String> cells) {
        rows.add(cells(cells, Collections.nCopies(rows.get(0).size() - cells.size(), "")));
        return this;
    }

    /** Aligned columns. Control codes are made visible, so that no cell can command a terminal. */
    public String text() {
        List<List<String>> shown = rows.stream()
                .map(row -> row.stream().map(SafeText::line).toList())
                .toList();
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : shown) {
            for (int c = 0; c < widths.length; c++) {
                widths[c] = Math.max(widths[c], row.get(c).length());
            }
        }
        return lines(
                shown,
                row -> IntStream.range(0, widths.length)
                        .mapToObj(c -> {
                            String padding = " ".repeat(widths[c] - row.get(c).length());
                            return c < textColumns ? row.get(c) + padding : padding + row.get(c);
                        })
                        .collect(Collectors.joining("  "))
                        .stripTrailing());
    }

    public String html() {
        return "<div class=\"scroll\"><table>\n<thead>" + html(rows.get(0), "th") + "</thead>\n<tbody>\n"
                + lines(rows.subList(1, rows.size()), row -> html(row, "td")) + "</tbody></table></div>\n";
    }

    private String html(List<String> row, String tag) {
        return IntStream.range(0, row.size())
                .mapToObj(c -> "<" + tag + (c < textColumns ? ">" : " class=\"number\">") + Html.escape(row.get(c))
                        + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    /** A {@code table} that needs no package. One that is wider than the text reaches into both margins alike. */
    public String latex(String caption) {
        Function<List<String>, String> line =
                row -> row.stream().map(ReportTable::escapeLatex).collect(Collectors.joining(" & ", "", " \\\\"));
        String columns = "l".repeat(textColumns) + "r".repeat(rows.get(0).size() - textColumns);
        return """
                \\begin{table}
                \\scriptsize\\setlength{\\tabcolsep}{3pt}
                \\makebox[\\linewidth]{\\begin{tabular}{%s}
                \\hline
                %s
                \\hline
                %s\\hline
                \\end{tabular}}
                \\caption{%s}
                \\end{table}
                """.formatted(
                columns, line.apply(rows.get(0)), lines(rows.subList(1, rows.size()), line), escapeLatex(caption));
    }

    private static String escapeLatex(String text) {
        StringBuilder safe = new StringBuilder();
        for (char c : text.replace("!=", "≠").toCharArray()) {
            switch (c) {
                case '#', '$', '%', '&', '_', '{', '}' -> safe.append('\\').append(c);
                case '\\' -> safe.append("\\textbackslash{}");
                case '~' -> safe.append("\\textasciitilde{}");
                case '^' -> safe.append("\\textasciicircum{}");
                case '<', '>', '|' -> safe.append('$').append(c).append('$');
                case '≠' -> safe.append("$\\neq$");
                // At the start of a row, these would be read as arguments of the line break before it.
                case '[', '*' -> safe.append('{').append(c).append('}');
                default -> safe.append(Character.isISOControl(c) ? ' ' : c);
            }
        }
        // Two hyphens would be set as a dash.
        return safe.toString().replaceAll("-(?=-)", "-{}");
    }

    /** RFC 4180. A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
    public String csv() {
        StringBuilder csv = new StringBuilder();
        try (CSVPrinter printer =
                CSVFormat.RFC4180.builder().setRecordSeparator('\n').get().print(csv)) {
            printer.printRecords(rows.stream()
                    .map(row -> row.stream().map(ReportTable::withoutFormula).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return csv.toString();
    }

    private static String withoutFormula(String cell) {
        return cell.matches("(?s)[=+@\\t\\r-].*") && !cell.matches("[+-][0-9.]+") ? "'" + cell : cell;
    }

    private static String lines(List<List<String>> rows, Function<List<String>, String> line) {
        return rows.stream().map(row -> line.apply(row) + "\n").collect(Collectors.joining());
    }
}
