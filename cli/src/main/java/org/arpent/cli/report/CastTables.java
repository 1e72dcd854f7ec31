package org.arpent.cli.report;

import static org.arpent.cli.report.ReportTable.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.arpent.cast.Cast;
import org.arpent.cast.CastMember;
import org.arpent.cast.Speech;

/** Casts as tables: a summary for a terminal, the whole as CSV, which is also a table of entities, and their quotations. */
public final class CastTables {
    private static final int MAIN_CHARACTERS = 25;
    private static final int MAIN_TIES = 10;
    private static final int MOST_ALIASES = 4;
    private static final int MOST_COMPANIONS = 5;
    private static final int WIDTH = 100;

    private CastTables() {}

    public static String text(List<TitledCast> casts) {
        return casts.stream()
                .map(book -> (casts.size() > 1 ? "== " + SafeText.line(book.title()) + " ==\n\n" : "") + text(book))
                .collect(Collectors.joining("\n"));
    }

    private static String text(TitledCast book) {
        List<CastMember> all = book.cast().characters();
        if (all.isEmpty()) {
            return "No characters.\n";
        }
        List<CastMember> main = all.subList(0, Math.min(all.size(), MAIN_CHARACTERS));
        ReportTable counts = new ReportTable(2, List.of("Character", "Gender", "Mentions", "Quotations"));
        ReportTable entrances = new ReportTable(1, List.of("First appearance", "Line"));
        List<String> aliases = new ArrayList<>(List.of("Aliases"));
        List<String> words = new ArrayList<>(List.of(""));
        for (CastMember who : main) {
            String name = SafeText.brief(who.name()) + (book.narrates(who) ? " (narrator)" : "");
            counts.add(List.of(name, who.gender(), count(who.mentions().size()), count(who.quotations())));
            entrances.add(List.of(name, count(who.firstLine())));
            aliases.add(aliases(who));
            words.add(who.firstWords());
        }
        return beside(counts, aliases) + minor(all.subList(main.size(), all.size())) + ties(book) + "\n"
                + beside(entrances, words);
    }

    private static String aliases(CastMember who) {
        int more = who.aliases().size() - MOST_ALIASES;
        return who.aliases().stream()
                .limit(MOST_ALIASES)
                .collect(Collectors.joining(" | ", "", more > 0 ? " | and " + more + " more" : ""));
    }

    /** Adds a last column of any width. A table that ends in numbers has lines of one length. */
    private static String beside(ReportTable table, List<String> column) {
        List<String> lines = table.text().lines().toList();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            text.append((lines.get(row) + "  " + SafeText.line(column.get(row))).stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    private static String minor(List<CastMember> characters) {
        if (characters.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n" + count(characters.size()) + " more, with their mentions:");
        int lineStart = 1;
        for (CastMember who : characters) {
            String item = SafeText.brief(who.name()) + " " + who.mentions().size() + ",";
            boolean full = text.length() - lineStart + item.length() >= WIDTH;
            lineStart = full ? text.length() + 1 : lineStart;
            text.append(full ? '\n' : ' ').append(item);
        }
        return text.substring(0, text.length() - 1) + "\n";
    }

    private static String ties(TitledCast book) {
        Map<Integer, String> names = book.names();
        ReportTable table = new ReportTable(2, List.of("Most often together", "", "Paragraphs", "Exchanges"));
        book.cast().ties().stream()
                .limit(MAIN_TIES)
                .forEach(tie -> table.add(List.of(
                        SafeText.brief(names.getOrDefault(tie.source(), "")),
                        SafeText.brief(names.getOrDefault(tie.target(), "")),
                        count(tie.paragraphs()),
                        count(tie.exchanges()))));
        return book.cast().ties().isEmpty() ? "" : "\n" + table.text();
    }

    public static String csv(List<TitledCast> casts) {
        ReportTable table = new ReportTable(
                0,
                List.of(
                        "name",
                        "aliases",
                        "type",
                        "gender",
                        "mentions",
                        "quotations",
                        "first_line",
                        "first_words",
                        "appears_with",
                        "speaks_with",
                        "document"));
        for (TitledCast book : casts) {
            Map<Integer, List<String>> appears = companions(book, Cast.Tie::paragraphs);
            Map<Integer, List<String>> speaks = companions(book, Cast.Tie::exchanges);
            for (CastMember who : book.cast().characters()) {
                table.add(List.of(
                        who.name(),
                        cell(who.aliases()),
                        who.type(),
                        who.gender(),
                        Integer.toString(who.mentions().size()),
                        Integer.toString(who.quotations()),
                        Integer.toString(who.firstLine()),
                        who.firstWords(),
                        cell(appears.getOrDefault(who.id(), List.of())),
                        cell(speaks.getOrDefault(who.id(), List.of())),
                        book.title()));
            }
        }
        return table.csv();
    }

    /** CSV with a row for each quotation. It has a byte-order mark, without which Excel garbles every curly quotation mark. */
    public static String quotations(List<TitledCast> casts) {
        ReportTable table = new ReportTable(0, List.of("chapter", "line", "speaker", "confidence", "text", "document"));
        for (TitledCast book : casts) {
            for (Speech said : book.cast().quotations()) {
                table.add(List.of(
                        said.chapter(),
                        Integer.toString(said.line()),
                        said.speaker(),
                        said.speaker().isEmpty() ? "" : String.format(Locale.ROOT, "%.2f", said.confidence()),
                        said.text(),
                        book.title()));
            }
        }
        return '\ufeff' + table.csv();
    }

    /** Several names in one cell. */
    public static String cell(List<String> names) {
        return names.stream().map(name -> name.replace("|", "\\|")).collect(Collectors.joining("|"));
    }

    /** For each character's id, its closest companions, as in "Ada (12)". */
    private static Map<Integer, List<String>> companions(TitledCast book, ToIntFunction<Cast.Tie> strength) {
        Map<Integer, String> names = book.names();
        Map<Integer, List<String>> companions = new HashMap<>();
        book.cast().ties().stream()
                .filter(tie -> strength.applyAsInt(tie) > 0)
                .sorted(Comparator.comparingInt(strength).reversed())
                .forEach(tie -> Map.of(tie.source(), tie.target(), tie.target(), tie.source())
                        .forEach((one, other) -> {
                            List<String> closest = companions.computeIfAbsent(one, id -> new ArrayList<>());
                            if (closest.size() < MOST_COMPANIONS) {
                                closest.add(names.get(other) + " (" + strength.applyAsInt(tie) + ")");
                            }
                        }));
        return companions;
    }
}
