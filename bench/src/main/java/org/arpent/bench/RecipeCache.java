package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.CacheFolder;

/**
 * Keeps the result of each step on disk, so that a second run, or one that was interrupted, skips it. A file is named by
 * its step and the {@link Fingerprint} of all that the step reads, and appears whole or not at all.
 */
record RecipeCache(Path folder) {
    private static final List<String> CODE = List.of("score", "core", "encoder", "bench");

    /** Writes the result of a step to a file that does not exist yet. */
    @FunctionalInterface
    interface Step {
        void write(Path file) throws IOException;
    }

    /** A folder in the user's cache that is named by the source code and word lists, since every step depends on them. */
    static RecipeCache forThisCode() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : CODE) {
            try (Stream<Path> files = Files.walk(CheckoutFiles.path(module + "/src/main"))) {
                files.filter(file ->
                                Files.isRegularFile(file) && !file.toString().matches(".*\\.(arpent|weights)"))
                        .sorted()
                        .forEach(sources::add);
            }
        }
        return new RecipeCache(CacheFolder.path().resolve("recipes").resolve(Fingerprint.of(sources)));
    }

    /** The file that holds a step's result, which is made first if need be. */
    Path file(String name, List<?> inputs, Step step) throws IOException {
        Path file = Files.createDirectories(folder).resolve(Fingerprint.of(inputs) + "-" + name);
        boolean cached = Files.exists(file);
        System.err.println(name + (cached ? ": in the cache" : ": making"));
        if (!cached) {
            Path unfinished = folder.resolve(file.getFileName() + ".part");
            Files.deleteIfExists(unfinished);
            step.write(unfinished);
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }
}
