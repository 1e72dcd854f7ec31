package org.arpent.resolution.name;

import java.util.AbstractList;
import java.util.List;
import java.util.Set;
import org.arpent.document.KnownEntity;
import org.jspecify.annotations.Nullable;

/**
 * The names of a table, in order, but for those that were found. They are listed only when asked for, since a table may be
 * far longer than a document. Immutable.
 */
public final class AbsentNames extends AbstractList<String> {
    private final List<KnownEntity> table;
    private final Set<String> found;

    /** Two threads may each make it. */
    private volatile @Nullable List<String> names;

    public AbsentNames(List<KnownEntity> table, Set<String> found) {
        this.table = table;
        this.found = Set.copyOf(found);
    }

    public Set<String> found() {
        return found;
    }

    @Override
    public String get(int index) {
        return names().get(index);
    }

    @Override
    public int size() {
        return names().size();
    }

    private List<String> names() {
        List<String> listed = names;
        if (listed == null) {
            listed = table.stream()
                    .flatMap(entity -> KnownNames.namesOf(entity).stream())
                    .filter(name -> !found.contains(name))
                    .distinct()
                    .toList();
            names = listed;
        }
        return listed;
    }
}
