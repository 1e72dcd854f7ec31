package org.arpent.analysis.constituency;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.arpent.support.io.Resources;

/** Reads the files of rules that lie beside this class. */
final class RuleFiles {
    private RuleFiles() {}

    /** The columns of each line that is neither blank nor a comment. */
    static List<String[]> read(String name) {
        return Resources.lines(RuleFiles.class, name).stream()
                .map(line -> line.split(" "))
                .toList();
    }

    /** A column of alternatives with bars between, or a star for anything. */
    static Predicate<String> oneOf(String column) {
        return column.equals("*") ? any -> true : Set.of(column.split("\\|"))::contains;
    }
}
