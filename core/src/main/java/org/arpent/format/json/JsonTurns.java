package org.arpent.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriting;
import org.arpent.support.io.CodePoints;
import org.arpent.support.io.Json;

/** Gives the turns of a JSON dialogue back after rewriting, each with the fields that it came with. */
public final class JsonTurns {
    /** The attribute that holds the input's turns, if they have fields that Arpent does not use. */
    static final String KEY = "turns";

    private JsonTurns() {}

    /** {@code placed} says that the turns' starts and ends are offsets, and not the user's own times. */
    static void keep(List<Json> turns, boolean placed, Map<String, String> attributes) {
        List<Map<String, Object>> all = turns.stream().map(JsonTurns::fields).toList();
        if (placed) {
            all.forEach(turn -> turn.keySet().removeAll(Set.of("start", "end")));
        }
        if (!all.stream().allMatch(turn -> Set.of("speaker", "text").containsAll(turn.keySet()))) {
            attributes.put(KEY, Json.print(all));
        }
    }

    /** The turns with their new texts. If the text holds more than its turns, they also get their new offsets. */
    public static List<Map<String, Object>> rewritten(Document document, Rewriting rewriting) {
        List<Json> kept = Json.parse(
                        document.attributes().getOrDefault(KEY, "[]").getBytes(UTF_8))
                .list();
        boolean joined = document.turns().stream()
                .map(turn -> document.text().substring(turn.start(), turn.end()))
                .collect(Collectors.joining("\n"))
                .equals(document.text());
        CodePoints points = new CodePoints(rewriting.text());
        Shift shift = new Shift(rewriting.edits());
        List<Map<String, Object>> turns = new ArrayList<>();
        for (Turn turn : document.turns()) {
            int start = shift.of(turn.start());
            int end = shift.of(turn.end());
            Map<String, Object> fields = kept.size() == document.turns().size()
                    ? fields(kept.get(turns.size()))
                    : Json.object("speaker", turn.speaker());
            fields.put("text", rewriting.text().substring(start, end));
            if (!joined) {
                fields.putAll(Json.object("start", points.fromUnits(start), "end", points.fromUnits(end)));
            }
            turns.add(fields);
        }
        return turns;
    }

    @SuppressWarnings("NullAway") // A field's value may be JSON's null, which is written back as such.
    private static Map<String, Object> fields(Json turn) {
        return turn.map(Json::value);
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
