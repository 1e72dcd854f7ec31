package org.arpent.cli.option;

import java.nio.file.Path;
import java.util.List;
import org.arpent.cli.output.Terminal;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.arpent.format.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code --entities} option, as a mixin. */
public final class EntitiesOption {
    @Mixin
    private Terminal terminal;

    @Option(
            names = "--entities",
            paramLabel = "FILE",
            description = "People and things that you know of, as CSV or JSON with key, name, aliases, type and gender."
                    + " 'entities' and 'cast' write such a table.")
    private @Nullable Path file;

    private @Nullable List<KnownEntity> entities;

    /** The file is read once, since it may be a pipe. */
    public List<KnownEntity> entities(Limits limits) {
        if (entities == null) {
            entities = file == null ? List.of() : EntityTable.read(file, limits, terminal::warn);
        }
        return entities;
    }

    /** Says something of the table. */
    void warn(String warning) {
        terminal.warn(file + ": " + warning);
    }
}
