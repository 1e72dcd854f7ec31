package org.arpent.documents.layout;

import java.util.List;
import java.util.regex.Pattern;

/** Tells a table's header where the file does not mark it. */
public final class Tables {
    /** A few words with no stop at their end, or a year. */
    private static final Pattern LABEL = Pattern.compile("(?=.*\\p{L}).{0,49}[^.]|(19|20)\\d\\d|");

    private Tables() {}

    /** Whether the first row of a table names its columns: every cell is a label or empty, and none is a figure. */
    public static boolean isHeader(List<String> cells) {
        return cells.size() > 1 && cells.stream().allMatch(LABEL.asMatchPredicate());
    }
}
