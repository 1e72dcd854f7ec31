package org.arpent.rewrite.chunk;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.arpent.document.Document;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Prose;
import org.arpent.rewrite.chunk.Cutter.Piece;
import org.arpent.support.io.Json;

/** A document's title, and the headings under which each piece stands. */
public final class Headings {
    /** Every piece repeats them, so a longer heading or title of the document's own is cut short. */
    private static final int LONGEST = 250;

    private record Heading(String text, int rank) {}

    private final String title;

    /** By the offset of each heading, the path that leads to it, or to the last of those that follow it at once. */
    private final NavigableMap<Integer, List<String>> paths = new TreeMap<>(Map.of(0, List.of()));

    /**
     * Finds them all.
     *
     * @param given the caller's title; if it is empty, the input's field or column, or else the document's own
     */
    public Headings(Document document, Prose prose, String given) {
        title = given.isBlank()
                ? field(document)
                        .or(() -> prose.title().map(Headings::shortened))
                        .orElse("")
                : given;
        String titleLine = Context.oneLine(title);
        List<Heading> open = new ArrayList<>();
        int run = -1;
        for (Block block : prose.blocks()) {
            if (block.kind() != Block.Kind.HEADING) {
                run = -1;
                continue;
            }
            run = run < 0 ? block.start() : run;
            open.removeIf(heading -> heading.rank() >= block.rank());
            open.add(new Heading(shortened(prose.line(block)), block.rank()));
            paths.put(
                    run,
                    open.stream()
                            .map(Heading::text)
                            .filter(text -> !text.equals(titleLine))
                            .toList());
        }
    }

    private static String shortened(String text) {
        String line = Context.oneLine(text);
        return line.codePointCount(0, line.length()) <= LONGEST
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST)) + "…";
    }

    private static Optional<String> field(Document document) {
        return document.attributes().entrySet().stream()
                .filter(field -> field.getKey().equalsIgnoreCase(Json.KEPT + "title"))
                .map(field -> Json.parse(field.getValue().getBytes(StandardCharsets.UTF_8))
                        .value())
                .filter(value -> value instanceof String || value instanceof Number)
                .map(String::valueOf)
                .filter(text -> !text.isBlank())
                .findFirst();
    }

    /** The title, or the empty string. */
    public String title() {
        return title;
    }

    /** From the highest down, less one that repeats the title. */
    public List<String> of(Piece piece) {
        return paths.lowerEntry(piece.end()).getValue();
    }
}
