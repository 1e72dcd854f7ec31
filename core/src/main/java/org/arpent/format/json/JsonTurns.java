package org.arpent.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.io.CodePoints;
import org.arpent.io.Json;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriting;

/** Gives the turns of a JSON dialogue back after rewriting, each with the fields that it came with. */
public final class JsonTurns {
    /** The attribute that holds the input's turns, where each has a text of its own. */
    private static final String KEY = "turns";

    private JsonTurns() {}

    static void keep(Json turns, Map<String, String> attributes) {
        attributes.put(KEY, Json.print(turns.value()));
    }

    /** The turns as they came, with their new texts; or, if they came as offsets, with offsets into the new text. */
    public static List<Map<String, Object>> rewritten(Document document, Rewriting rewriting) {
        String kept = document.attributes().get(KEY);
        List<Json> given = kept == null ? List.of() : Json.parse(kept.getBytes(UTF_8)).list();
        CodePoints points = new CodePoints(rewriting.text());
        Shift shift = new Shift(rewriting.edits());
        List<Map<String, Object>> turns = new ArrayList<>();
        for (Turn turn : document.turns()) {
            int start = shift.of(turn.start());
            int end = shift.of(turn.end());
            Map<String, Object> fields = new LinkedHashMap<>();
            if (given.size() == document.turns().size()) {
                given.get(turns.size()).map(field -> field).forEach((name, field) -> fields.put(name, field.value()));
                fields.put("text", rewriting.text().substring(start, end));
            } else {
                fields.putAll(Json.object(
                        "speaker", turn.speaker(), "start", points.fromUnits(start), "end", points.fromUnits(end)));
            }
            turns.add(fields);
        }
        return turns;
    }

    /** Carries offsets, asked for in rising order, over to the text after the edits. */
    private static final class Shift {
        private final List<Edit> edits;
        private int passed;
        private int growth;

        Shift(List<Edit> edits) {
            this.edits = edits;
        }

        int of(int offset) {
            for (; passed < edits.size() && edits.get(passed).end() <= offset; passed++) {
                growth += edits.get(passed).replacement().length()
                        - edits.get(passed).original().length();
            }
            return offset + growth;
        }
    }
}
