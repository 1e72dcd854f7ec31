package org.arpent.cli.task;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.arpent.Resolution;
import org.arpent.format.EntityTable;
import org.jspecify.annotations.Nullable;

/** The names in a table of entities that no document of a run has used so far. */
public final class AbsentNames {
    /** Null before the first document. */
    private @Nullable Set<String> names;

    public void add(Resolution resolution) {
        if (names == null) {
            names = new LinkedHashSet<>(resolution.absentNames());
        } else if (!names.isEmpty()) {
            names.retainAll(Set.copyOf(resolution.absentNames()));
        }
    }

    public Optional<String> warning() {
        return names == null ? Optional.empty() : EntityTable.absenceWarning(names);
    }
}
