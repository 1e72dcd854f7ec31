package org.arpent.spark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkFiles;
import org.arpent.Batch;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Document;

/** The models of this executor. Tasks carry only a name, and each model loads once for all of them. */
final class ExecutorModels {
    static final String AUTOMATIC = "";

    /** The accurate model of each text's language. */
    static final String ACCURATE = "accurate";

    /** Before a name, asks for the accurate model that it stands for. No path has this character. */
    private static final String ACCURATE_MARK = "\0";

    private static final Map<String, Resolver> LOADED = new ConcurrentHashMap<>();

    private ExecutorModels() {}

    static Resolver get(String model) {
        return LOADED.computeIfAbsent(model, ExecutorModels::load);
    }

    /** What {@code --accurate} makes of a model's name. */
    static String accurate(String model) {
        return model.equals(AUTOMATIC) ? ACCURATE : ACCURATE_MARK + model;
    }

    private static Resolver load(String model) {
        if (model.equals(AUTOMATIC)) {
            // Without its fallback the whole job is wrong, and not each of its rows.
            Resolver.bundled("en");
            return Resolver.automatic();
        }
        if (model.startsWith(ACCURATE_MARK)) {
            return Resolver.accurate(located(model.substring(ACCURATE_MARK.length())));
        }
        String name = located(model);
        return name.equals(ACCURATE) && !Files.isRegularFile(Path.of(name))
                ? Resolver.accurate()
                : Resolver.named(name);
    }

    /** The path of a file that was sent with the job, or else the name as it is. */
    private static String located(String model) {
        Path path = Path.of(model);
        Path sent = Path.of(SparkFiles.get(String.valueOf(path.getFileName())));
        return Files.exists(path) || !Files.isRegularFile(sent) ? model : sent.toString();
    }

    /** Resolves on the task's own thread alone, since Spark gives the other processors to other tasks. */
    static Resolution resolve(Resolver resolver, Document document) {
        List<Resolution> result = new ArrayList<>();
        try (Batch alone = new Batch(1)) {
            alone.submit(() -> resolver.resolve(document), result::add);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
        return result.get(0);
    }
}
