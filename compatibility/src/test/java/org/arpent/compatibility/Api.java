package org.arpent.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds a jar of the exported packages of a source tree. */
final class Api {
    static final List<String> SOURCES =
            List.of("score/src/main/java", "core/src/main/java", "spark/src/main/java", "langchain4j/src/main/java");

    private static final String DESCRIPTOR = "module-info.java";
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    private Api() {}

    /**
     * The other packages are only read for their signatures, which keeps this quick.
     *
     * @param root the root of a checkout, on any file system
     * @param libraries the jars that the sources need
     * @param scratch a folder that is not in use
     */
    static Path jar(Path root, List<String> libraries, Path scratch) throws IOException {
        Path sources = scratch.resolve("sources");
        Path classes = scratch.resolve("classes");
        List<String> arguments = new ArrayList<>(List.of("-implicit:none", "-proc:none", "-encoding", UTF_8.name()));
        arguments.addAll(
                List.of("-cp", libraries.isEmpty() ? classes.toString() : String.join(File.pathSeparator, libraries)));
        arguments.addAll(List.of("-sourcepath", sources.toString(), "-d", classes.toString()));
        for (String folder : SOURCES) {
            Path module = root.resolve(folder);
            for (Path file : javaFiles(module)) {
                Path copy = sources.resolve(module.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
                if (isExported(module, file.getParent())) {
                    arguments.add(copy.toString());
                }
            }
        }
        run("javac", arguments);
        Path jar = scratch.resolve("api.jar");
        run("jar", List.of("-cf", jar.toString(), "-C", classes.toString(), "."));
        return jar;
    }

    static List<Path> javaFiles(Path module) throws IOException {
        if (!Files.isDirectory(module)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(module)) {
            return files.filter(file -> file.toString().endsWith(".java") && !file.endsWith(DESCRIPTOR))
                    .toList();
        }
    }

    /** A module without a descriptor, as Spark's, exports everything. */
    static boolean isExported(Path module, Path folder) throws IOException {
        Path descriptor = module.resolve(DESCRIPTOR);
        return !Files.exists(descriptor)
                || EXPORT.matcher(Files.readString(descriptor))
                        .results()
                        .anyMatch(export ->
                                folder.equals(module.resolve(export.group(1).replace('.', '/'))));
    }

    private static void run(String tool, List<String> arguments) {
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log, true);
        if (ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(tool + " failed:\n" + log);
        }
    }
}
