package org.arpent.format.known;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.InputException;
import org.arpent.format.source.Source;
import org.arpent.support.io.Json;

/**
 * The rows of a table of entities in JSON. An entity is an object or just a name. Entities stand in a list, one on a
 * line, or in the {@code characters} or {@code entities} of an object, of which a cast has one for each document.
 */
final class EntityJson {
    private final Source source;
    private final EntityRows rows;
    private int documents;

    /** A character's {@code id} holds within its document only, so it is no key. */
    private boolean inCast;

    EntityJson(Source source, EntityRows rows) {
        this.source = source;
        this.rows = rows;
    }

    void read(String text) {
        try (JsonParser in = Json.FACTORY.createParser(text)) {
            try {
                while (in.nextToken() != null) {
                    value(in, "");
                }
            } catch (JsonProcessingException e) {
                String cause =
                        e.getOriginalMessage().split("[:(]| in \\w+$", 2)[0].strip();
                throw source.error(in.currentLocation().getLineNr(), "this is not valid JSON: " + cause);
            }
        } catch (IOException e) {
            throw InputException.of(source.name, e);
        }
    }

    /** Reads the value at which the parser stands. */
    private void value(JsonParser in, String document) throws IOException {
        int line = in.currentTokenLocation().getLineNr();
        try {
            switch (in.currentToken()) {
                case START_ARRAY -> {
                    while (in.nextToken() != JsonToken.END_ARRAY) {
                        value(in, document);
                    }
                }
                case START_OBJECT -> object(in, document, line);
                case VALUE_STRING ->
                    rows.add(
                            new EntityRows.Row(line, document, "", Json.read(in).text(), List.of(), "", ""));
                default -> throw Json.read(in).expected("an entity, as an object with a \"name\"");
            }
        } catch (Json.Mismatch e) {
            throw source.error(line, String.valueOf(e.getMessage()));
        }
    }

    private void object(JsonParser in, String document, int line) throws IOException {
        Map<String, Json> written = new LinkedHashMap<>();
        boolean holdsList = false;
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            if (in.nextToken() == JsonToken.START_ARRAY && (key.equals("characters") || key.equals("entities"))) {
                if (key.equals("entities") && written.containsKey("text")) {
                    throw source.error(
                            line,
                            "this is a resolved document, with its pronouns and things, and no table of entities; give its cast");
                }
                holdsList = true;
                inCast = key.equals("characters");
                value(in, String.valueOf(++documents));
                inCast = false;
            } else {
                written.put(key, new Json(key, Json.read(in).value()));
            }
        }
        if (!holdsList) {
            entity(written, document, line);
        }
    }

    private void entity(Map<String, Json> written, String document, int line) {
        Map<String, Json> fields = new HashMap<>();
        written.forEach((key, value) -> fields.put(rows.field(key, line), value));
        Json none = new Json("", null);
        Json aliases = fields.getOrDefault("aliases", none);
        rows.add(new EntityRows.Row(
                line,
                document + fields.getOrDefault("document", none).label(),
                fields.getOrDefault("key", inCast ? none : fields.getOrDefault("id", none))
                        .label(),
                fields.getOrDefault("name", none).label(),
                aliases.value() instanceof List ? aliases.list(Json::label) : EntityRows.split(aliases.label()),
                fields.getOrDefault("type", none).label(),
                fields.getOrDefault("gender", none).label()));
    }
}
