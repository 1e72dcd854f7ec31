package org.arpent.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No two top-level classes of the main source share a name, in any module, unless both are exported. */
class ClassNamesTest {
    private static final Pattern PUBLIC_TYPE = Pattern.compile("(?m)^public ");

    private record Type(String file, boolean exported) {}

    /** The files of each name that breaks the rule. */
    private static Map<String, List<String>> clashes(Path root) throws IOException {
        Map<String, List<Type>> byName = new TreeMap<>();
        try (Stream<Path> folders = Files.list(root)) {
            for (Path folder : folders.sorted().toList()) {
                Path module = folder.resolve("src/main/java");
                boolean published = Api.SOURCES.stream().map(root::resolve).anyMatch(module::equals);
                for (Path file : Api.javaFiles(module)) {
                    boolean exported = published
                            && Api.isExported(module, file.getParent())
                            && PUBLIC_TYPE.matcher(Files.readString(file)).find();
                    byName.computeIfAbsent(file.getFileName().toString(), name -> new ArrayList<>())
                            .add(new Type(root.relativize(file).toString(), exported));
                }
            }
        }
        assertThat(byName).as("the sources under %s", root).isNotEmpty();
        byName.remove("package-info.java");
        Map<String, List<String>> clashes = new TreeMap<>();
        byName.forEach((name, types) -> {
            if (types.size() > 1 && !types.stream().allMatch(Type::exported)) {
                clashes.put(name, types.stream().map(Type::file).toList());
            }
        });
        return clashes;
    }

    @Test
    void eachInternalClassHasANameOfItsOwn() throws IOException {
        assertThat(clashes(Path.of(System.getProperty("arpent.root", "..")))).isEmpty();
    }

    @Test
    void onlyTwoExportedClassesMayShareAName(@TempDir Path root) throws IOException {
        for (String module : List.of("score", "core")) {
            write(root, module, "module-info", "module sample { exports api; }");
            write(root, module, "api/Both", "public class Both {}");
        }
        write(root, "score", "api/Hidden", "public class Hidden {}");
        write(root, "core", "api/Hidden", "class Hidden {}");
        write(root, "score", "api/Inner", "public class Inner {}");
        write(root, "core", "inner/Inner", "public class Inner {}");
        write(root, "core", "api/Tool", "public class Tool {}");
        write(root, "cli", "api/Tool", "public class Tool {}");
        assertThat(clashes(root)).containsOnlyKeys("Hidden.java", "Inner.java", "Tool.java");
    }

    private static void write(Path root, String module, String name, String source) throws IOException {
        Path file = root.resolve(module + "/src/main/java/" + name + ".java");
        Files.createDirectories(file.getParent());
        Files.writeString(file, source);
    }
}
