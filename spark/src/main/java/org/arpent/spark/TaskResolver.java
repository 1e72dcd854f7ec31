package org.arpent.spark;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.unsafe.types.UTF8String;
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

    /** The argument is kept to be told at once when it comes again, and its copy since Spark may reuse its bytes. */
    private record Parsed(String model, UTF8String argument, UTF8String copy, TaskResolver resolver) {}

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

    /**
     * For the last arguments of a function in SQL, which may be missing or null: a model, and the content of a CSV or JSON
     * file of entities.
     */
    @SuppressWarnings("ReferenceEquality") // A constant is the same object in every row, and may be megabytes long.
    static TaskResolver of(InternalRow arguments, int first) {
        String model = has(arguments, first) ? arguments.getString(first) : ExecutorModels.AUTOMATIC;
        UTF8String table = has(arguments, first + 1) ? arguments.getUTF8String(first + 1) : UTF8String.EMPTY_UTF8;
        Parsed last = LAST.get();
        if (last == null
                || !last.model().equals(model)
                || (last.argument() != table && !last.copy().equals(table))) {
            String content = table.toString();
            List<KnownEntity> entities = content.isBlank() ? List.of() : EntityTable.parse(content, TaskResolver::warn);
            last = new Parsed(model, table, table.clone(), new TaskResolver(model, entities, null));
        }
        LAST.set(new Parsed(model, table, last.copy(), last.resolver()));
        return last.resolver();
    }

    private static boolean has(InternalRow arguments, int index) {
        return index < arguments.numFields() && !arguments.isNullAt(index);
    }

    static void warn(String warning) {
        System.err.println("arpent: warning: " + warning);
    }

    List<KnownEntity> entities() {
        return entities.stream()
                .map(known -> new KnownEntity(known.name(), known.aliases(), known.type(), known.gender(), known.key()))
                .toList();
    }

    /** Loads the model now, so that its failure is the job's and not a row's. */
    Function<Document, Resolution> load() {
        if (resolver == null) {
            resolver = ExecutorModels.get(model).withEntities(entities());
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
