package org.arpent.rewrite.edit;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The edits to one stretch of a text, of which no two overlap. */
final class EditList {
    private final int start;
    private final int end;
    private final NavigableMap<Integer, Replacement> edits = new TreeMap<>();

    EditList(int start, int end) {
        this.start = start;
        this.end = end;
    }

    /** Adds all of these edits or, if one leaves the stretch or meets an earlier edit, none. */
    boolean add(List<Replacement> together) {
        boolean fit = together.stream().allMatch(this::fits);
        if (fit) {
            together.forEach(edit -> edits.put(edit.start(), edit));
        }
        return fit;
    }

    private boolean fits(Replacement edit) {
        Map.Entry<Integer, Replacement> before = edits.lowerEntry(edit.end());
        return start <= edit.start()
                && edit.end() <= end
                && (before == null || before.getValue().end() <= edit.start());
    }

    List<Replacement> edits() {
        return List.copyOf(edits.values());
    }
}
