package org.arpent.constituency;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Reads the files of rules that lie beside this class. */
final class Rules {
    private Rules() {}

    /** The columns of each line that is neither blank nor a comment. */
    static List<String[]> read(String name) {
        try (InputStream in = Objects.requireNonNull(Rules.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" "))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A column of alternatives with bars between, or a star for anything. */
    static Predicate<String> oneOf(String column) {
        return column.equals("*") ? any -> true : Set.of(column.split("\\|"))::contains;
    }
}
