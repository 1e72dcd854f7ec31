package org.arpent.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.format.conll.Row;
import org.arpent.support.io.Excerpt;

/** Knows the markup and the annotated files that no reader takes, so that they are refused by name and not resolved as prose. */
final class ForeignFormats {
    private static final int SAMPLED_ROWS = 20;
    private static final int FEWEST_ROWS = 3;
    private static final int CORENLP_COLUMNS = 7;
    private static final Pattern XML_NAME = Pattern.compile("(?i).*\\.(xml|xmi)(\\.gz)?");
    private static final Pattern NAME_TAG = Pattern.compile("O|[BIESLU]-[\\w-]+");
    private static final Pattern TREEBANK_CELL = Pattern.compile("_|(?i:root)|nsubj|punct|SBJ|NMOD");

    private static final List<Map.Entry<Pattern, String>> BEGINNINGS = List.of(
            Map.entry(Pattern.compile("(<\\?[^>]*+>\\s*+){1,2}+<root>\\s*+<document>"), "CoreNLP's XML"),
            Map.entry(Pattern.compile("(Document: ID=.*+\\s++)?Sentence #1 \\(\\d++ tokens"), "CoreNLP's report"),
            Map.entry(Pattern.compile("\\[\\s*+\\[\\s*+\\{\\s*+\"id\":[^\"]*+\"text\":"), "Stanza's JSON"),
            Map.entry(Pattern.compile("<DOC[ >](?s:.{0,4000}?)<COREF ID="), "the SGML of MUC or OntoNotes"));

    /** A markup for writers, with the extensions of its files and what a text of another name shows it by. */
    private record Convertible(String name, String extensions, String sign) {
        boolean isIn(String file, String head) {
            return file.matches("(?i).*\\.(" + extensions + ")(\\.txt)?(\\.gz)?")
                    || Pattern.compile(sign, Pattern.MULTILINE).matcher(head).find();
        }
    }

    private static final List<Convertible> CONVERTIBLE = List.of(
            new Convertible(
                    "LaTeX", "tex|ltx|latex|rnw", "^\\\\(documentclass[\\[{]|begin\\{document}|(sub)?section\\*?\\{)"),
            new Convertible("reStructuredText", "rst|rest", "^\\.\\. (_[\\w -]++:|[\\w:-]+::)(\\h|$)"),
            new Convertible(
                    "AsciiDoc",
                    "adoc|asciidoc",
                    "\\A= \\S.*+\\R(.++\\R){0,2}:[\\w-]++:|^\\[source,\\h?\\w++.*]\\h*+\\R----"),
            new Convertible("Org", "org", "\\A#\\+(?i:title):"));

    private ForeignFormats() {}

    /** What a file that would be read as raw text seems to be, and what is read instead; nothing if it may be prose. */
    static Optional<String> of(String name, Format detected, String head) {
        boolean plain = detected == Format.TEXT || detected == Format.TRANSCRIPT || detected == Format.PLAY;
        return annotation(name, plain, head).or(() -> plain ? markup(name, head) : Optional.empty());
    }

    private static Optional<String> markup(String name, String head) {
        String root = FormatDetector.root(head);
        boolean xml = head.stripLeading().startsWith("<?xml")
                || XML_NAME.matcher(name).matches()
                || (!root.isEmpty() && head.contains(" xmlns"));
        if (xml && !root.isEmpty()) {
            return Optional.of(
                    root.equals("XMI")
                            ? "this seems to be UIMA's XMI, which Arpent does not read; export it as WebAnno TSV 3 or CoNLL-U"
                            : "this seems to be XML with the root " + Excerpt.of(root)
                                    + ", which Arpent does not read; convert it to TEI, HTML or plain text");
        }
        return CONVERTIBLE.stream()
                .filter(markup -> markup.isIn(name, head))
                .findFirst()
                .map(markup -> "this seems to be " + markup.name()
                        + ", which Arpent does not read; convert it to Markdown or HTML first");
    }

    private static Optional<String> annotation(String name, boolean plain, String head) {
        String start = head.stripLeading();
        return BEGINNINGS.stream()
                .filter(known -> known.getKey().matcher(start).lookingAt())
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> plain ? columns(name, head) : Optional.empty())
                .map(kind -> "this seems to be " + kind + ", which Arpent does not read; export it as "
                        + (kind.startsWith("CoreNLP")
                                ? "JSON or CoNLL-U (-outputFormat json)"
                                : "CoNLL-U or CoNLL-2012"));
    }

    /** A word on each line, with the same number of columns. */
    private static Optional<String> columns(String name, String head) {
        List<List<String>> rows = head.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.startsWith("-DOCSTART-"))
                .limit(SAMPLED_ROWS)
                .map(line -> Row.atSpaces(line, 0, Integer.MAX_VALUE).cells())
                .toList();
        int width = rows.isEmpty() ? 0 : rows.get(0).size();
        if (rows.size() < FEWEST_ROWS || width < 2 || rows.stream().anyMatch(row -> row.size() != width)) {
            return Optional.empty();
        }
        boolean numbered = isNumeric(rows, 0) && rows.get(0).get(0).matches("[01]");
        if (numbered && width == CORENLP_COLUMNS && isNumeric(rows, CORENLP_COLUMNS - 2)) {
            return Optional.of("CoreNLP's seven columns");
        }
        // A numbered list may have a second column of numbers too, but not the cells of a treebank.
        boolean parsed = numbered
                && width > FEWEST_ROWS
                && IntStream.range(1, width).anyMatch(at -> isNumeric(rows, at))
                && rows.stream().anyMatch(row -> row.stream().anyMatch(TREEBANK_CELL.asMatchPredicate()));
        boolean tagged = rows.stream()
                        .allMatch(row -> NAME_TAG.matcher(row.get(width - 1)).matches())
                && (rows.size() == SAMPLED_ROWS
                        || rows.stream().anyMatch(row -> !row.get(width - 1).equals("O")));
        return parsed || tagged || CorpusFolder.isNamedAsCorpus(name)
                ? Optional.of("a CoNLL file of " + width + " columns")
                : Optional.empty();
    }

    private static boolean isNumeric(List<List<String>> rows, int column) {
        return rows.stream()
                .allMatch(row ->
                        Row.number(row.get(column)) >= 0 || row.get(column).equals("_"));
    }
}
