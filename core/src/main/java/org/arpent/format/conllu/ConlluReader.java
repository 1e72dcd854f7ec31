package org.arpent.format.conllu;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.conll.Row;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.Limit;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.jspecify.annotations.Nullable;

/** Cuts a CoNLL-U file into documents and sentences. Without {@code # newdoc}, the whole file is one document. */
public final class ConlluReader implements DocumentReader {
    private static final int COLUMNS = 10;

    private final Source source;
    private String entityFields = EntityReader.STANDARD_FIELDS;

    /** The comments that stand before the next sentence, and the line of the first. */
    private List<String> comments = new ArrayList<>();

    private int commentLine;
    private boolean failed;

    /** A fault that was met in looking past a document's end, and belongs to the next. */
    private @Nullable InputException ahead;

    public ConlluReader(Source source) {
        this.source = source;
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (failed) {
            skipDocument();
        }
        failed = true;
        ParsedDocument document = readDocument();
        failed = false;
        return document;
    }

    private @Nullable ParsedDocument readDocument() {
        boolean more = readComments();
        if (ahead != null) {
            InputException failure = ahead;
            ahead = null;
            comments = new ArrayList<>();
            throw failure;
        }
        if (!more && !Comments.has(comments, "newdoc")) {
            return null;
        }
        int line = commentLine;
        String id = Comments.value(comments, "newdoc");
        id = id.isEmpty() ? source.nextId() : id;
        String genre = Comments.value(comments, Comments.GENRE);
        DocumentBuilder builder = new DocumentBuilder(source);
        EntityReader entities = new EntityReader(source);
        StanzaChains stanza = new StanzaChains(source);
        do {
            List<String> own = comments;
            comments = new ArrayList<>();
            entities.declare(entityFields);
            if (more) {
                builder.add(
                        new ConlluSentence(source, builder, entities, stanza).read(own, readRows(builder.position())));
            }
            more = more && readComments();
        } while (more && !Comments.has(comments, "newdoc"));
        builder.attributes.put(Comments.ENTITY_FIELDS, entities.declared());
        return new ParsedDocument(
                new Annotated(builder.finish(id, genre), stanza.finish(entities.finish(), line)),
                source.name,
                line,
                false);
    }

    /** Reads up to the next word, and returns whether there is one before the file or an empty document ends. */
    private boolean readComments() {
        try {
            return ahead == null && gatherComments();
        } catch (InputException e) {
            if (!Comments.has(comments, "newdoc")) {
                throw e;
            }
            ahead = e;
            return false;
        }
    }

    private boolean gatherComments() {
        boolean named = Comments.has(comments, "newdoc");
        for (String line = source.next(); line != null; line = source.next()) {
            if (line.isBlank()) {
                continue;
            }
            commentLine = comments.isEmpty() ? source.line() : commentLine;
            boolean isComment = line.startsWith("#");
            String comment = isComment ? Row.flatten(line) : "";
            boolean names = Comments.is(comment, "newdoc");
            if (!isComment || (named && names)) {
                source.unread(line);
                return !isComment;
            }
            named |= names;
            if (Comments.is(comment, Comments.ENTITY_FIELDS)) {
                String fields = Comments.value(List.of(comment), Comments.ENTITY_FIELDS);
                entityFields = fields.isEmpty() ? EntityReader.STANDARD_FIELDS : fields;
            }
            comments.add(comment);
            if (comments.size() > source.limit(Limit.WORDS)) {
                comments = new ArrayList<>();
                source.checkWords(Long.MAX_VALUE, source.line());
            }
        }
        return false;
    }

    private List<Row> readRows(int wordsBefore) {
        List<Row> rows = new ArrayList<>();
        for (String line = source.next(); line != null && !line.isBlank(); line = source.next()) {
            // Files that were joined may lack the blank line between them.
            if (line.startsWith("#")) {
                source.unread(line);
                break;
            }
            rows.add(row(line));
            source.checkWords(wordsBefore + rows.size(), source.line());
        }
        return rows;
    }

    private Row row(String line) {
        Row row = line.trim().indexOf('\t') < 0
                ? Row.atSpaces(line, source.line(), COLUMNS)
                : Row.atTabs(line, source.line());
        boolean emptyMisc = row.width() == COLUMNS - 1 && line.stripTrailing().length() <= line.lastIndexOf('\t');
        if (row.width() != COLUMNS && !emptyMisc) {
            throw source.error(source.line(), "a CoNLL-U line has 10 columns, but this one has " + row.width());
        }
        return row;
    }

    private void skipDocument() {
        while (!Comments.has(comments, "newdoc")) {
            comments = new ArrayList<>();
            if (!readComments()) {
                return;
            }
            if (!Comments.has(comments, "newdoc")) {
                source.next();
            }
        }
    }
}
