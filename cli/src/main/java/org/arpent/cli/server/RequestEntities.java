package org.arpent.cli.server;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.arpent.cli.task.RequestOptions;
import org.arpent.document.Document;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/**
 * The table of entities that a request brings: a short one in its URL, or one of any size in its JSON body. The body's
 * field is not called {@code entities}, which holds a document's annotation.
 */
final class RequestEntities {
    /** The attribute in which a document keeps the field {@code known_entities}, as JSON. */
    private static final String FIELD = "json.known_entities";

    private RequestEntities() {}

    static Optional<List<KnownEntity>> of(RequestOptions options, List<Entry> entries, Consumer<String> warnings) {
        Optional<String> inBody = entries.stream()
                .filter(RequestEntities::hasField)
                .map(entry -> entry.document().attributes().getOrDefault(FIELD, "null"))
                .filter(json -> !json.equals("null"))
                .findFirst()
                .map(RequestEntities::table);
        if (inBody.isPresent() && options.text("entities").isPresent()) {
            throw HttpException.bad("send either entities in the URL or known_entities in the body, and not both");
        }
        return inBody.or(() -> options.text("entities"))
                .map(table -> table.isBlank() ? List.of() : EntityTable.parse(table, warnings));
    }

    /** The document without the table, which would otherwise be handed back with every chunk. */
    static Document without(Entry entry) {
        Document document = entry.document();
        if (!hasField(entry)) {
            return document;
        }
        Map<String, String> others = new LinkedHashMap<>(document.attributes());
        others.remove(FIELD);
        return new Document(
                document.id(), document.text(), document.genre(), document.turns(), document.sentences(), others);
    }

    /** A table's column of that name is just a column. */
    private static boolean hasField(Entry entry) {
        return entry.format() != Format.CSV && entry.document().attributes().containsKey(FIELD);
    }

    /** A string holds the content of a file. Anything else is the table itself. */
    private static String table(String json) {
        try {
            return json.startsWith("\"") ? JSON.std.beanFrom(String.class, json) : json;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
