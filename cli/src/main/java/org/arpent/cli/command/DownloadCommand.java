package org.arpent.cli.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.Resolver;
import org.arpent.cli.option.ModelName;
import org.arpent.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "download", description = "Fetches and prepares the encoders of the accurate models, ahead of use.")
final class DownloadCommand implements Runnable {
    @Mixin
    private Terminal terminal;

    @Parameters(
            paramLabel = "MODEL",
            description =
                    "en-accurate (501 MB), fr-accurate (1.1 GB), or a file from train --encoder. Default: the first two.")
    private List<ModelName> names = new ArrayList<>();

    @Override
    public void run() {
        // A wrong name is reported before anything is fetched.
        Map<String, Resolver> models = new LinkedHashMap<>();
        for (ModelName name : names.isEmpty() ? bundled() : names) {
            models.put(name.name(), name.accurate("it needs no download"));
        }
        models.forEach((name, resolver) -> {
            resolver.withListener(terminal.progress()).prepare();
            terminal.note("arpent: " + resolver.card().encoder().orElseThrow().name() + " is ready for " + name);
        });
    }

    private static List<ModelName> bundled() {
        // Fails, with the way out, if the encoder module is missing.
        Resolver.accurate();
        return Resolver.bundledNames().stream()
                .filter(ModelName::isAccurate)
                .map(ModelName::new)
                .toList();
    }
}
