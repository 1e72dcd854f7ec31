package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.KnownEntity;
import org.jspecify.annotations.Nullable;

/** The names of a collection that stand for one person or thing, while they are being grouped. For one thread. */
final class TableRow {
    final List<CollectedName> names = new ArrayList<>(1);
    final List<CollectedName.Use> uses = new ArrayList<>(1);

    /** Its row in the earlier table. */
    @Nullable
    KnownEntity known;

    TableRow(CollectedName first) {
        names.add(first);
    }

    TableRow(KnownEntity known) {
        this.known = known;
    }

    /** Makes one row of two, unless the earlier table has both. */
    static void join(TableRow one, TableRow other) {
        if (one.equals(other) || (one.known != null && other.known != null)) {
            return;
        }
        boolean keepsOne = one.known != null || (other.known == null && one.names.size() >= other.names.size());
        TableRow kept = keepsOne ? one : other;
        TableRow gone = keepsOne ? other : one;
        gone.names.forEach(name -> name.row = kept);
        kept.names.addAll(gone.names);
        kept.uses.addAll(gone.uses);
        gone.names.clear();
        gone.uses.clear();
    }

    /** About how many documents name it. */
    int weight() {
        return uses.stream().mapToInt(use -> use.tally().documents()).sum();
    }
}
