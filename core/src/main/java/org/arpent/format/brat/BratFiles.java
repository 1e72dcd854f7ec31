package org.arpent.format.brat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The two files of a document in brat, which differ only in their extension. */
public final class BratFiles {
    private BratFiles() {}

    /** {@code story.txt} for {@code story.ann}; nothing for a file with another extension. */
    public static Optional<Path> textOf(Path annotations) {
        return sibling(annotations, ".ann", ".txt");
    }

    /** {@code story.ann} for {@code story.txt}; nothing for a file with another extension. */
    public static Optional<Path> annotationsOf(Path text) {
        return sibling(text, ".txt", ".ann");
    }

    private static Optional<Path> sibling(Path file, String own, String other) {
        String name = String.valueOf(file.getFileName());
        int stem = name.length() - own.length();
        if (!name.regionMatches(true, stem, own, 0, own.length())) {
            return Optional.empty();
        }
        Path capitals = file.resolveSibling(name.substring(0, stem) + other.toUpperCase(Locale.ROOT));
        return Optional.of(
                !name.endsWith(own) && Files.exists(capitals)
                        ? capitals
                        : file.resolveSibling(name.substring(0, stem) + other));
    }
}
