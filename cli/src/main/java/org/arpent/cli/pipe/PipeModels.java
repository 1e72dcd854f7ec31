package org.arpent.cli.pipe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.cli.option.ModelName;
import org.arpent.cli.task.RequestOptions;

/** Finds the model that options name, and keeps the last few files that it has read. Thread-safe. */
final class PipeModels {
    private static final int KEPT = 4;

    private final Trainer.Listener downloads;
    private final Map<List<Object>, Resolver> recent = new LinkedHashMap<>(KEPT, 1, true);

    PipeModels(Trainer.Listener downloads) {
        this.downloads = downloads;
    }

    Resolver get(RequestOptions options) {
        boolean accurate = options.flag("accurate");
        Optional<String> name = options.text("model");
        Resolver resolver = name.isPresent()
                ? named(name.get(), options.text("model-stamp").orElse(""), accurate)
                : accurate ? Resolver.accurate() : Resolver.automatic();
        return resolver.withListener(downloads);
    }

    /** The client gives a file a new stamp whenever it has changed. */
    private synchronized Resolver named(String name, String stamp, boolean accurate) {
        ModelName model = new ModelName(name);
        Resolver resolver = recent.computeIfAbsent(
                List.of(name, stamp, accurate),
                key -> accurate ? model.accurate("leave out accurate=True") : model.resolver());
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return resolver;
    }
}
