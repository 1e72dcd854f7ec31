package org.arpent.format.conll2012;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.document.Annotated;
import org.arpent.format.conll.DocumentPart;
import org.arpent.format.conll.Row;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.jspecify.annotations.Nullable;

/** Cuts a CoNLL-2012 file into documents and sentences. */
public final class Conll2012Reader implements DocumentReader {
    private static final Pattern BEGIN = Pattern.compile("\\s*+#\\s*+begin document");
    private static final Pattern END = Pattern.compile("\\s*+#\\s*+end document");
    private static final Pattern PART = Pattern.compile("[; ]part +(\\d{1,9})$");

    private final Source source;
    private boolean failed;

    public Conll2012Reader(Source source) {
        this.source = source;
    }

    public static boolean begins(String line) {
        return line.contains("#") && BEGIN.matcher(line).lookingAt();
    }

    @Override
    public @Nullable ParsedDocument next() {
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
        String header = begins(line) ? BEGIN.matcher(line).replaceFirst("").trim() : "";
        Annotated annotated = readDocument(part(header), begins(line));
        failed = false;
        return new ParsedDocument(annotated, source.name, first, false);
    }

    private Annotated readDocument(DocumentPart part, boolean begun) {
        DocumentBuilder builder = new DocumentBuilder(source);
        part.storeIn(builder.attributes);
        Conll2012Columns columns = new Conll2012Columns(source, builder);
        List<Row> rows = new ArrayList<>();
        String line = source.next();
        for (; line != null && !ends(line); line = source.next()) {
            if (begins(line)) {
                source.unread(line);
                break;
            }
            if (isRow(line)) {
                rows.add(row(line));
                source.checkWords(builder.position() + rows.size(), source.line());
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
    private DocumentPart part(String header) {
        Matcher part = PART.matcher(header);
        boolean numbered = part.find();
        String name = (numbered ? header.substring(0, part.start()) : header).trim();
        name = name.endsWith(";") ? name.substring(0, name.length() - 1).trim() : name;
        name = name.startsWith("(") && name.endsWith(")") ? name.substring(1, name.length() - 1) : name;
        return new DocumentPart(
                name.isEmpty() ? source.nextId() : name, numbered ? Integer.parseInt(part.group(1)) : 0);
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
