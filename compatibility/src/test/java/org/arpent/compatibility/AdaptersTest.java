package org.arpent.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the adapters to the exported API. They run on the class path, where the compiler does not. Reading the names in
 * their sources is enough, since the compiler sees to it that no exported signature has an internal type.
 */
class AdaptersTest {
    private static final Path ROOT = Path.of(System.getProperty("arpent.root", ".."));
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+)(?:\\s+to\\s([^;]+))?;");
    private static final Pattern CLASS_NAME = Pattern.compile("\\b(org\\.arpent(?:\\.[a-z]\\w*)*)\\.[A-Z]");

    @ParameterizedTest
    @ValueSource(strings = {"cli", "spark", "langchain4j"})
    void usesOnlyWhatIsExportedToIt(String adapter) throws IOException {
        assertThat(internalPackagesUsedBy(adapter)).isEmpty();
    }

    @Test
    void seesThatTheBenchmarksUseInternals() throws IOException {
        assertThat(internalPackagesUsedBy("bench")).contains("org.arpent.model").doesNotContain("org.arpent.format");
    }

    private static Set<String> internalPackagesUsedBy(String folder) throws IOException {
        String module = "org.arpent." + folder;
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder + "/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                CLASS_NAME.matcher(Files.readString(file)).results().forEach(name -> used.add(name.group(1)));
            }
        }
        assertThat(used).contains("org.arpent");
        used.removeIf(name -> (name + ".").startsWith(module + "."));
        for (String library : Set.of("score", "core")) {
            EXPORT.matcher(Files.readString(ROOT.resolve(library + "/src/main/java/module-info.java")))
                    .results()
                    .filter(export -> export.group(2) == null || export.group(2).contains(module))
                    .forEach(export -> used.remove(export.group(1)));
        }
        return used;
    }
}
