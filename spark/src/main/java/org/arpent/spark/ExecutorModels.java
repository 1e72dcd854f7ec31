package org.arpent.spark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkFiles;
import org.arpent.Resolver;

/** The models of this executor. Tasks carry only a name, and each model loads once for all of them. */
final class ExecutorModels {
    static final String AUTOMATIC = "";

    private static final Map<String, Resolver> LOADED = new ConcurrentHashMap<>();

    private ExecutorModels() {}

    static Resolver get(String model) {
        return LOADED.computeIfAbsent(model, ExecutorModels::load);
    }

    private static Resolver load(String model) {
        if (model.equals(AUTOMATIC)) {
            // Without its fallback the whole job is wrong, and not each of its rows.
            Resolver.bundled("en");
            return Resolver.automatic();
        }
        Path path = Path.of(model);
        Path sent = Path.of(SparkFiles.get(String.valueOf(path.getFileName())));
        return Resolver.named(Files.exists(path) || !Files.isRegularFile(sent) ? model : sent.toString());
    }
}
