package org.arpent.cli.task;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.arpent.CollectedEntity;
import org.arpent.cli.report.CastTables;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ReportTable;
import org.arpent.cli.report.SafeText;
import org.arpent.document.KnownEntity;

/** The formats of a collection's table, for {@code entities}, its route and the pipe. */
public enum EntitiesOutput {
    TEXT,
    CSV,
    JSON;

    public void write(List<CollectedEntity> rows, Writer out) throws IOException {
        if (this == JSON) {
            for (CollectedEntity row : rows) {
                out.write(json(row).line());
            }
        } else {
            out.write(this == CSV ? csv(rows) : text(rows));
        }
    }

    public static JsonObject json(CollectedEntity row) {
        KnownEntity entity = row.entity();
        return new JsonObject()
                .with("key", entity.key())
                .with("name", entity.name())
                .with("aliases", entity.aliases())
                .with("type", entity.type())
                .with("gender", entity.gender())
                .with("documents", row.documents())
                .with("mentions", row.mentions());
    }

    private static String csv(List<CollectedEntity> rows) {
        ReportTable table =
                new ReportTable(0, List.of("key", "name", "aliases", "type", "gender", "documents", "mentions"));
        for (CollectedEntity row : rows) {
            KnownEntity entity = row.entity();
            table.add(List.of(
                    entity.key(),
                    entity.name(),
                    CastTables.cell(entity.aliases()),
                    entity.type(),
                    entity.gender(),
                    Integer.toString(row.documents()),
                    Long.toString(row.mentions())));
        }
        return table.csv();
    }

    private static String text(List<CollectedEntity> rows) {
        ReportTable table = new ReportTable(3, List.of("Name", "Type", "Aliases", "Documents", "Mentions"));
        for (CollectedEntity row : rows) {
            table.add(List.of(
                    SafeText.brief(row.entity().name()),
                    row.entity().type(),
                    row.entity().aliases().isEmpty()
                            ? ""
                            : SafeText.brief(String.join(" | ", row.entity().aliases())),
                    ReportTable.count(row.documents()),
                    ReportTable.count(row.mentions())));
        }
        return rows.isEmpty() ? "No names.\n" : table.text();
    }
}
