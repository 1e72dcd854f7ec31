package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A file of promises, one a line. It may gain lines, and loses only those that are listed as deliberate breaks. */
record Snapshot(Path file) {
    private static final Path BREAKS = Path.of("../compatibility/breaks.txt");

    static Snapshot named(String name) {
        return new Snapshot(Path.of("src/test/snapshots", name + ".txt"));
    }

    /** Fails unless the facts are those of the file. With {@code -Dsnapshots.extend}, new ones are added to it. */
    void check(Collection<String> facts) throws IOException {
        Set<String> today = new TreeSet<>(facts);
        List<String> promised = Files.exists(file) ? Files.readAllLines(file) : List.of();
        List<String> deliberate = Files.readAllLines(BREAKS);
        assertThat(promised.stream()
                        .filter(fact -> !today.contains(fact))
                        .map(fact -> file.getFileName() + ": " + fact)
                        .filter(lost -> !deliberate.contains(lost)))
                .as("Programs rely on these. Bring them back, or list them in %s with an upgrade step", BREAKS)
                .isEmpty();
        if (Boolean.getBoolean("snapshots.extend")) {
            Files.write(file, today);
        } else {
            assertThat(today.stream().filter(fact -> !promised.contains(fact)))
                    .as("%s lacks these. To promise them for good, run this test with -Dsnapshots.extend", file)
                    .isEmpty();
        }
    }
}
