package org.arpent.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.document.Annotated;
import org.jspecify.annotations.Nullable;

/** Cuts a CoNLL-2012 file into documents and sentences. */
final class Conll2012Reader implements DocumentReader {
    private static final Pattern BEGIN = Pattern.compile("\\s*+#\\s*+begin document");
    private static final Pattern END = Pattern.compile("\\s*+#\\s*+end document");
    private static final Pattern PART = Pattern.compile("[; ]part +(\\d{1,9})$");

    private final Source source;
    private boolean failed;

    Conll2012Reader(Source source) {
        this.source = source;
    }

    static boolean begins(String line) {
        return line.contains("#") && BEGIN.matcher(line).lookingAt();
    }

    @Override
    public @Nullable Entry next() {
        String line = source.next();
        while (line != null && !begins(line) && (failed || !isRow(line))) {
            line = source.next();
        }
        if (line == null) {
            return null;
        }
        int first = source.line();
        if (!begins(line)) {
            source.unread(line);
        }
        failed = true;
        try {
            Annotated annotated = readDocument(
                    part(begins(line) ? BEGIN.matcher(line).replaceFirst("").trim() : ""), begins(line));
            failed = false;
            return new Entry(annotated, source.name, first, Format.CONLL2012);
        } catch (OutOfMemoryError e) {
            throw source.unlessPastLimit(e, Conll2012Reader::begins);
        }
    }

    private Annotated readDocument(Part part, boolean begun) {
        Draft draft = new Draft(source);
        part.storeIn(draft.attributes);
        Conll2012Columns columns = new Conll2012Columns(source, draft);
        List<Row> rows = new ArrayList<>();
        String line = source.next();
        for (; line != null && !ends(line); line = source.next()) {
            if (begins(line)) {
                source.unread(line);
                break;
            }
            if (isRow(line)) {
                rows.add(row(line));
                source.checkWords(draft.position() + rows.size(), source.line());
            } else if (line.isBlank()) {
                columns.addSentence(rows);
                rows.clear();
            }
        }
        columns.addSentence(rows);
        Annotated annotated = columns.finish(part.id(), part.genre());
        if (begun && line == null) {
            source.warn(source.line(), "the file has no '#end document' here; it may be cut short");
        }
        return annotated;
    }

    /** Reads what follows {@code begin document}: {@code (name); part 000}, of which any piece may be missing. */
    private Part part(String header) {
        Matcher part = PART.matcher(header);
        boolean numbered = part.find();
        String name = (numbered ? header.substring(0, part.start()) : header).trim();
        name = name.endsWith(";") ? name.substring(0, name.length() - 1).trim() : name;
        name = name.startsWith("(") && name.endsWith(")") ? name.substring(1, name.length() - 1) : name;
        return new Part(name.isEmpty() ? source.nextId() : name, numbered ? Integer.parseInt(part.group(1)) : 0);
    }

    private Row row(String line) {
        Row tabbed = Row.atTabs(line, source.line());
        boolean spaced =
                tabbed.width() == 1 || (tabbed.width() == 2 && tabbed.cell(0).contains(" "));
        return spaced ? Row.atSpaces(line, source.line(), Integer.MAX_VALUE) : tabbed;
    }

    private static boolean ends(String line) {
        return line.contains("#") && END.matcher(line).lookingAt();
    }

    /** A word or a document's name can begin with {@code #}; a comment has no tab between its words. */
    private static boolean isRow(String line) {
        return !line.isBlank()
                && !ends(line)
                && (!line.startsWith("#") || line.trim().indexOf('\t') > 0);
    }
}
