package org.arpent.cli.task;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.arpent.Resolution;
import org.arpent.cast.Cast;
import org.arpent.cast.Passage;
import org.arpent.cli.report.CastGraph;
import org.arpent.cli.report.CastPage;
import org.arpent.cli.report.CastTables;
import org.arpent.cli.report.TitledCast;
import org.arpent.format.CastSchema;

/** Writes the casts of some documents, for {@code cast} and its route. */
public final class CastOutput {
    /** The formats. */
    public enum Target {
        TEXT,
        CSV,
        JSON,
        HTML,
        GRAPHML,
        /** CSV with a row for each quotation. */
        QUOTATIONS
    }

    private final Target target;
    private final Writer out;
    private final Consumer<String> warnings;
    private final List<TitledCast> casts = new ArrayList<>();
    private final Set<String> titles = new HashSet<>();

    public CastOutput(Target target, Writer out, Consumer<String> warnings) {
        this.warnings = warnings;
        this.target = target;
        this.out = out;
    }

    /** JSON is written at once, and the other formats by {@link #finish}. */
    public void add(Resolution resolution, Cast cast) throws IOException {
        if (target == Target.JSON) {
            CastSchema.write(resolution, cast, out, warnings);
            return;
        }
        // Files of one name in two folders have one id, and only the title tells their rows apart.
        String title = resolution.document().id();
        while (!titles.add(title)) {
            title += " (" + (casts.size() + 1) + ")";
        }
        casts.add(new TitledCast(
                title,
                resolution.language(),
                cast,
                resolution.warnings(),
                resolution.document().text().length(),
                target == Target.HTML ? Passage.all(resolution, cast) : List.of()));
    }

    public void finish() throws IOException {
        out.write(
                switch (target) {
                    case TEXT -> CastTables.text(casts);
                    case CSV -> CastTables.csv(casts);
                    case QUOTATIONS -> CastTables.quotations(casts);
                    case HTML -> CastPage.of(casts);
                    case GRAPHML -> CastGraph.of(casts);
                    case JSON -> "";
                });
    }
}
