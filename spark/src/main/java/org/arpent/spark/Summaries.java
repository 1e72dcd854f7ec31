package org.arpent.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.arpent.CollectedEntity;
import org.arpent.EntityCollector;
import org.jspecify.annotations.Nullable;

/** The names of some rows, on their way to the one task that makes the table of all. For one thread. */
final class Summaries implements Serializable {
    private static final long serialVersionUID = 1L;

    private final ArrayList<String> lines = new ArrayList<>();
    private long failed;

    /** That of any row, for the table to go on from. */
    private @Nullable TaskResolver resolver;

    Summaries(@Nullable TaskResolver resolver) {
        this.resolver = resolver;
    }

    Summaries add(TaskResolver rowsResolver, @Nullable Object cell) {
        resolver = rowsResolver;
        ResultRows.summary(rowsResolver.load(), cell).ifPresentOrElse(lines::add, () -> failed++);
        return this;
    }

    Summaries addAll(Summaries other) {
        lines.addAll(other.lines);
        failed += other.failed;
        resolver = resolver != null ? resolver : other.resolver;
        return this;
    }

    /** How many rows could not be resolved. */
    long failed() {
        return failed;
    }

    /** The same, in whatever order the tasks ended. */
    List<CollectedEntity> table() {
        EntityCollector collector = new EntityCollector(resolver == null ? List.of() : resolver.entities());
        lines.stream().sorted().forEach(collector::addSummary);
        return collector.entities();
    }
}
