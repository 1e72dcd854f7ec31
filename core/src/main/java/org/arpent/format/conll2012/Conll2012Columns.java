package org.arpent.format.conll2012;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.conll.BracketMatcher;
import org.arpent.format.conll.MiscColumn;
import org.arpent.format.conll.Row;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/**
 * Makes a document from the rows of CoNLL-2012. The full columns are: document, part, index, word, tag, parse bit,
 * lemma, frameset, sense, speaker, name, any number of arguments, coreference. The short forms stop after any column
 * from the word on, or begin at the index or the word; coreference is always last.
 */
final class Conll2012Columns {
    /** The MISC attributes that carry the columns we do not use. */
    static final String FRAMESET = "Frameset";

    static final String SENSE = "Sense";
    static final String ARGUMENTS = "Arguments";

    private enum Column {
        DOCUMENT,
        PART,
        INDEX,
        WORD,
        TAG,
        PARSE_BIT,
        LEMMA,
        FRAMESET,
        SENSE,
        SPEAKER,
        NAME,
        ARGUMENTS
    }

    private static final int WORD = Column.WORD.ordinal();

    private final Source source;
    private final DocumentBuilder builder;
    private final BracketMatcher<String> brackets;
    private String openName = "";
    private boolean hasNames;
    private int wordColumn;
    private int width;

    Conll2012Columns(Source source, DocumentBuilder builder) {
        this.source = source;
        this.builder = builder;
        this.brackets = new BracketMatcher<>(source);
    }

    void addSentence(List<Row> rows) {
        if (rows.isEmpty()) {
            return;
        }
        placeWords(rows);
        int last = coreferenceColumn(rows, wordColumn);
        List<Word> words = new ArrayList<>(rows.size());
        List<String> parseBits = new ArrayList<>();
        openName = "";
        for (Row row : rows) {
            int own = row.width() - 1;
            // A row can be short because its last cell is empty, or because it has fewer argument columns.
            int coreference = own < last && own > wordColumn && isBrackets(row.cell(own)) ? own : last;
            readBrackets(row.cell(coreference), builder.position() + words.size(), row.line());
            Row layers = new Row(
                    wordColumn == WORD ? row.cells().subList(0, Math.min(coreference, row.width())) : List.of(),
                    row.line());
            words.add(word(row.cell(wordColumn), layers));
            if (layers.cell(Column.PARSE_BIT).contains("*")) {
                parseBits.add(builder.shared(layers.cell(Column.PARSE_BIT)));
            }
        }
        String speaker =
                wordColumn == WORD && last > Column.SPEAKER.ordinal() ? layer(rows.get(0), Column.SPEAKER) : "";
        boolean parsed = parseBits.size() == words.size() && parseBits.get(0).startsWith("(");
        builder.add(new Sentence(words, List.of(), speaker, false, parsed ? parseBits : List.of(), List.of()));
    }

    /** A name column that marks no name in a whole document was never filled in, so its words get no tag. */
    Annotated finish(String id, String genre) {
        Document document = builder.finish(id, genre);
        if (hasNames) {
            document = document.withSentences(document.sentences().stream()
                    .map(sentence -> sentence.withWords(sentence.words().stream()
                            .map(word -> word.name().isEmpty() ? word.withName("O") : word)
                            .toList()))
                    .toList());
        }
        return new Annotated(document, brackets.finish());
    }

    /**
     * A document's words stay in one column, unless its width changes. Each sentence alone could mislead: a word such as
     * 1984 passes for an index, and one mistyped index hides its column.
     */
    private void placeWords(List<Row> rows) {
        int widest = rows.stream().mapToInt(Row::width).max().orElse(0);
        if (width == 0 || (Math.abs(widest - width) > 1 && Math.min(widest, width) <= WORD + 1)) {
            wordColumn = wordColumn(rows);
            width = widest;
        }
    }

    /** The word follows the columns of numbers. */
    private static int wordColumn(List<Row> rows) {
        if (isNumeric(rows, 1) && isNumeric(rows, 2)) {
            return WORD;
        }
        if (isNumeric(rows, 0)
                && rows.get(0).width() > 1
                && !(rows.get(0).width() == 2 && isBrackets(rows.get(0).cell(1)))
                && !(isNumeric(rows, 1) && rows.get(0).width() > 3)) {
            return 1;
        }
        return isNumeric(rows, 1) ? 2 : 0;
    }

    private static boolean isNumeric(List<Row> rows, int column) {
        long numbers =
                rows.stream().filter(row -> Row.number(row.cell(column)) >= 0).count();
        return numbers == rows.size() || (numbers > 2 && numbers * 2 > rows.size());
    }

    /** The last column, unless that is the word, the names or an argument: then it is empty on every row. */
    private static int coreferenceColumn(List<Row> rows, int wordColumn) {
        int last = 0;
        for (Row row : rows) {
            last = Math.max(last, row.width() - 1);
        }
        for (Row row : rows) {
            String cell = row.cell(last);
            if (cell.contains("*") || (last == Column.NAME.ordinal() && cell.startsWith("(") && !isBrackets(cell))) {
                return Math.max(last, wordColumn) + 1;
            }
        }
        return Math.max(last, wordColumn + 1);
    }

    private static boolean isBrackets(String cell) {
        return (cell.startsWith("(") || cell.endsWith(")"))
                && cell.chars().anyMatch(Character::isDigit)
                && !cell.contains("*");
    }

    private Word word(String form, Row row) {
        int start = builder.append(form, row.line());
        String misc = MiscColumn.with(
                MiscColumn.with("", FRAMESET, MiscColumn.escape(layer(row, Column.FRAMESET))),
                SENSE,
                MiscColumn.escape(layer(row, Column.SENSE)));
        if (row.cell(Column.ARGUMENTS).contains("*")) {
            misc = MiscColumn.with(
                    misc,
                    ARGUMENTS,
                    MiscColumn.escape(String.join(" ", row.cells().subList(Column.ARGUMENTS.ordinal(), row.width()))));
        }
        return new Word(
                builder.shared(form),
                start,
                builder.offset(),
                false,
                layer(row, Column.LEMMA),
                "",
                layer(row, Column.TAG),
                "",
                Word.UNATTACHED,
                "",
                "",
                name(row.cell(Column.NAME)),
                builder.shared(misc));
    }

    /** Turns {@code (PERSON*}, {@code *}, {@code *)} into BIO tags. Of nested names, the inner one wins. */
    private String name(String cell) {
        String tag = openName.isEmpty() ? "" : "I-" + openName;
        if (cell.startsWith("(")) {
            openName =
                    cell.substring(cell.lastIndexOf('(') + 1).replace("*", "").replace(")", "");
            tag = "B-" + openName;
            hasNames = true;
        }
        openName = cell.endsWith(")") ? "" : openName;
        return builder.shared(tag);
    }

    private String layer(Row row, Column column) {
        String cell = row.cell(column);
        return cell.equals("-") || cell.equals("_") || cell.equals("*") ? "" : builder.shared(cell);
    }

    /** As in the reference scorer: one-word mentions, then opening brackets, then closing ones, however written. A bare number, as some files put on the inner words of a mention, counts for nothing. */
    private void readBrackets(String cell, int position, int line) {
        if (cell.isEmpty() || cell.equals("-") || cell.equals("_")) {
            return;
        }
        List<String> opening = new ArrayList<>();
        List<String> closing = new ArrayList<>();
        for (int at = 0; at < cell.length(); ) {
            boolean opens = cell.charAt(at) == '(';
            int from = opens ? at + 1 : at;
            int to = from;
            while (to < cell.length() && Character.isLetterOrDigit(cell.charAt(to))) {
                to++;
            }
            boolean closes = cell.startsWith(")", to);
            boolean bare = !opens && !closes;
            String id = cell.substring(from, to);
            if (!isId(id, bare)) {
                throw source.error(
                        line,
                        "cannot read the coreference cell " + Excerpt.of(cell)
                                + ": expected entity numbers in brackets, as in (1|(2) or 1)");
            }
            if (bare && !brackets.isOpen(id)) {
                source.warnOnce(line, "an entity number without a bracket marks no mention, and is ignored");
            } else if (opens && closes) {
                add(id, Span.of(position, position + 1), line);
            } else if (!bare) {
                (opens ? opening : closing).add(id);
            }
            at = closes ? to + 1 : to;
            at += cell.startsWith("|", at) ? 1 : 0;
        }
        for (String id : opening) {
            brackets.chain(id);
            brackets.open(id, position, line, id);
        }
        for (String id : closing) {
            BracketMatcher.Open<String> open = brackets.close(id, line);
            add(id, Span.of(open.position(), position + 1), open.line());
        }
    }

    private static boolean isId(String id, boolean bare) {
        return bare ? Row.number(id) >= 0 : !id.isEmpty() && Character.isDigit(id.charAt(id.length() - 1));
    }

    private void add(String id, Span span, int line) {
        brackets.chain(id).add(new Markable(span, Markable.NO_HEAD, "", Map.of(), line));
    }
}
