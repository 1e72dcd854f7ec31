package org.arpent.cli.server;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.arpent.Resolution;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** The answer to one request, as it is written: its text, and the models and warnings that its headers name. */
final class Results {
    static final String JSON_LINES = "application/x-ndjson";

    /** Writes what a route answers for one document. */
    @FunctionalInterface
    interface Presentation {
        void write(Entry entry, Resolution resolution) throws IOException;
    }

    /** Writes what follows the last document. */
    @FunctionalInterface
    interface Ending {
        void write() throws IOException;
    }

    private final StringWriter text = new StringWriter();
    private final Set<String> languages = new LinkedHashSet<>();
    private final Set<String> models = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean table = true;

    Writer out() {
        return text;
    }

    void warn(String warning) {
        warnings.add(FlagAdvice.reword(warning));
    }

    List<String> warnings() {
        return new ArrayList<>(warnings);
    }

    void add(Entry entry, Resolution resolution, ServedModels.Choice choice, Presentation presentation) {
        table = entry.format() == Format.CSV;
        languages.add(resolution.language().replace('_', '-'));
        models.add(choice.nameFor(resolution.language()));
        resolution.warnings().forEach(this::warn);
        end(() -> presentation.write(entry, resolution));
    }

    void end(Ending ending) {
        try {
            ending.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A table gets a line for each row. */
    String jsonType() {
        return table ? JSON_LINES : Response.JSON;
    }

    Response response(String type) {
        return new Response(200, type, text.toString())
                .with("Content-Language", String.join(", ", languages))
                .with("Arpent-Model", String.join(", ", models))
                .withWarnings(warnings);
    }
}
