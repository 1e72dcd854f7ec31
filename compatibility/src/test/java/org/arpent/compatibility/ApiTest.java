package org.arpent.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the exported classes to those of the released commit, which this module's pom names. */
class ApiTest {
    private static final Path ROOT = Checkout.ROOT;
    private static final Path BREAKS = ROOT.resolve("compatibility/breaks.txt");
    private static final String STEP = "step: ";

    /** The class path without Arpent, so that no class of today stands in for a released one. */
    private static final List<String> LIBRARIES = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry ->
                    entry.endsWith(".jar") && !new File(entry).getName().startsWith("arpent-"))
            .toList();

    private static final String SAMPLE = """
            module sample { exports org.arpent; }
            ---
            package org.arpent;
            public final class Mention {
                public enum Kind { NAME }
                public enum Mode { FAST }
                public record Place(int start) {}
                public interface Listener { void hear(); }
                public int start() { return 0; }
                public java.util.List<String> names(java.util.Set<Long> ids) { return null; }
                int hidden() { return 0; }
                public Mention() {}
                Mention(char inner) {}
            }
            """;

    @TempDir
    Path folder;

    @Test
    void keepsWhatWasReleased() throws IOException, InterruptedException {
        String commit = System.getProperty("released.commit", "");
        assertThat(commit).as("the released commit").matches("[0-9a-f]{40}");
        // A pattern, since git refuses the name of a module that is newer than the release.
        Path archive =
                Checkout.git(folder.resolve("released.zip"), "archive", "--format=zip", commit, "*/src/main/java/*");
        try (FileSystem released = FileSystems.newFileSystem(archive)) {
            Path earlier = Api.jar(released.getPath("/"), LIBRARIES, folder.resolve("earlier"));
            Path later = Api.jar(ROOT, LIBRARIES, folder.resolve("later"));
            assertThat(Breaks.between(earlier, later, LIBRARIES))
                    .as("the breaks since %s must be those that %s lists", commit, BREAKS)
                    .hasSameElementsAs(listedBreaks().stream()
                            .filter(line -> line.startsWith("org.arpent."))
                            .toList());
        }
    }

    @Test
    void everyDeliberateBreakHasAnUpgradeStep() throws IOException {
        List<String> lines = listedBreaks();
        for (int i = 0; i < lines.size(); i++) {
            if (i == 0 || lines.get(i).startsWith(STEP)) {
                assertThat(lines.get(i)).startsWith(STEP);
                assertThat(Files.readString(ROOT.resolve("CHANGELOG.md")))
                        .containsIgnoringWhitespaces(lines.get(i).substring(STEP.length()));
            }
        }
    }

    private static List<String> listedBreaks() throws IOException {
        return Files.readAllLines(BREAKS).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public int start() { return 0; } | ''                                   | METHOD_REMOVED
            public Mention() {}              | ''                                   | CONSTRUCTOR_REMOVED
            public int start()               | int start()                          | METHOD_LESS_ACCESSIBLE
            public int start()               | public long start()                  | METHOD_RETURN_TYPE_CHANGED
            public int start()               | public int start() throws Exception  | METHOD_NOW_THROWS_CHECKED_EXCEPTION
            List<String>                     | List<Integer>                        | METHOD_RETURN_TYPE_GENERICS_CHANGED
            Set<Long>                        | Set<Short>                           | METHOD_PARAMETER_GENERICS_CHANGED
            void hear();                     | void hear(); void more();            | METHOD_ADDED_TO_INTERFACE
            exports org.arpent;              | exports org.arpent to other;         | CLASS_REMOVED
            NAME                             | NAME, VERB                           | CLOSED_TYPE_CHANGED
            (int start) {}                   | (int start, int end) { public Place(int at) { this(at, at); } } | CLOSED_TYPE_CHANGED
            """)
    void findsABreak(String text, String replacement, String expected) throws IOException {
        assertThat(breaks(text, replacement)).anyMatch(line -> line.contains(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int hidden() | public int added()
            void hear(); | void hear(); default void more() {}
            FAST         | FAST, SLOW
            int hidden() | long renamed()
            char inner   | byte inner
            """)
    void letsTheApiGrow(String text, String replacement) throws IOException {
        assertThat(breaks(text, replacement)).isEmpty();
    }

    private List<String> breaks(String text, String replacement) throws IOException {
        assertThat(SAMPLE).contains(text);
        return Breaks.between(sample("earlier", SAMPLE), sample("later", SAMPLE.replace(text, replacement)), List.of());
    }

    /** A tree of two modules, of which the first holds the sample. */
    private Path sample(String name, String files) throws IOException {
        Path root = folder.resolve(name);
        Path module = root.resolve(Api.SOURCES.get(0));
        Files.writeString(
                Files.createDirectories(module.resolve("org/arpent")).resolve("Mention.java"), files.split("---")[1]);
        Files.writeString(module.resolve("module-info.java"), files.split("---")[0]);
        Files.writeString(
                Files.createDirectories(root.resolve(Api.SOURCES.get(1))).resolve("Other.java"), "class Other {}");
        return Api.jar(root, List.of(), root.resolve("scratch"));
    }
}
