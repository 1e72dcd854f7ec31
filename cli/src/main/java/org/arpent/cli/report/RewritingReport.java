package org.arpent.cli.report;

import static org.arpent.io.Json.KEPT;

import java.util.Set;
import org.arpent.Resolution;
import org.arpent.io.CodePoints;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriting;

/** A rewritten text and its edits, whose offsets count code points of the original. */
public final class RewritingReport {
    /** These speak of the text as it was, and would mislead beside the new one. */
    private static final Set<String> STALE = Set.of("entities", "warnings");

    private RewritingReport() {}

    public static JsonObject json(Resolution resolution, Rewriting rewriting) {
        String original = resolution.document().text();
        CodePoints points = new CodePoints(original);
        JsonObject json = new JsonObject()
                .with("id", resolution.document().id())
                .with("language", resolution.language())
                .with("text", rewriting.text())
                .with("original", original)
                .with(
                        "edits",
                        rewriting.edits().stream()
                                .map(edit -> json(edit, points))
                                .toList());
        resolution.document().attributes().forEach((name, value) -> {
            if (name.startsWith(KEPT) && !STALE.contains(name.substring(KEPT.length()))) {
                json.withParsedIfAbsent(name.substring(KEPT.length()), value);
            }
        });
        return resolution.warnings().isEmpty() ? json : json.with("warnings", resolution.warnings());
    }

    private static JsonObject json(Edit edit, CodePoints points) {
        return new JsonObject()
                .with("start", points.fromUnits(edit.start()))
                .with("end", points.fromUnits(edit.end()))
                .with("original", edit.original())
                .with("replacement", edit.replacement())
                .with("entity", edit.entity())
                .with("confidence", Math.round(edit.confidence() * 1000) / 1000.0);
    }
}
