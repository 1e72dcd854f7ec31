package org.arpent.spark;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.jspecify.annotations.Nullable;

/** What a task needs in order to resolve, in a form that Spark can send to it: a model's name, and the known entities. */
final class TaskResolver implements Serializable {
    private static final long serialVersionUID = 1L;

    private record Known(String name, List<String> aliases, String type, String gender, String key)
            implements Serializable {}

    private record Parsed(String model, String table, TaskResolver resolver) {}

    /** A query nearly always gives every row the same table, so each thread keeps the last one that it parsed. */
    private static final ThreadLocal<Parsed> LAST = new ThreadLocal<>();

    private final String model;
    private final List<Known> entities;
    private final @Nullable FoundNames found;
    private transient @Nullable Resolver resolver;

    TaskResolver(String model, List<KnownEntity> entities, @Nullable FoundNames found) {
        this.model = model;
        this.entities = entities.stream()
                .map(entity -> new Known(entity.name(), entity.aliases(), entity.type(), entity.gender(), entity.key()))
                .toList();
        this.found = found;
    }

    /** For the arguments of a function in SQL, where the entities are the content of a CSV or JSON file. */
    static TaskResolver of(String model, String table) {
        Parsed last = LAST.get();
        if (last == null || !last.model().equals(model) || !last.table().equals(table)) {
            List<KnownEntity> entities = table.isBlank()
                    ? List.of()
                    : EntityTable.parse(table, warning -> System.err.println("arpent: warning: " + warning));
            last = new Parsed(model, table, new TaskResolver(model, entities, null));
            LAST.set(last);
        }
        return last.resolver();
    }

    /** Loads the model now, so that its failure is the job's and not a row's. */
    Function<Document, Resolution> load() {
        if (resolver == null) {
            resolver = ExecutorModels.get(model)
                    .withEntities(entities.stream()
                            .map(known -> new KnownEntity(
                                    known.name(), known.aliases(), known.type(), known.gender(), known.key()))
                            .toList());
        }
        Resolver loaded = resolver;
        return document -> {
            Resolution resolution = ExecutorModels.resolve(loaded, document);
            if (found != null) {
                found.add(resolution.foundNames());
            }
            return resolution;
        };
    }
}
