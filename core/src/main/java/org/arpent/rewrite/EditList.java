package org.arpent.rewrite;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The edits to one stretch of a text, of which no two overlap. */
final class EditList {
    private final String text;
    private final int start;
    private final int end;
    private final NavigableMap<Integer, Edit> edits = new TreeMap<>();

    EditList(String text, int start, int end) {
        this.text = text;
        this.start = start;
        this.end = end;
    }

    /** Adds all of these edits or, if one leaves the stretch or meets an earlier edit, none. */
    boolean add(List<Edit> together) {
        boolean fit = together.stream().allMatch(this::fits);
        if (fit) {
            together.forEach(edit -> edits.put(edit.start(), edit));
        }
        return fit;
    }

    private boolean fits(Edit edit) {
        Map.Entry<Integer, Edit> before = edits.lowerEntry(edit.end());
        return start <= edit.start()
                && edit.end() <= end
                && (before == null || before.getValue().end() <= edit.start());
    }

    List<Edit> edits() {
        return List.copyOf(edits.values());
    }

    /** The stretch after the edits. */
    String apply() {
        List<Change> changes = edits.values().stream()
                .map(edit -> new Change(edit.start(), edit.end(), edit.replacement()))
                .toList();
        return Change.apply(changes, text, start, end);
    }
}
