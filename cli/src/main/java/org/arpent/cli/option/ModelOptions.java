package org.arpent.cli.option;

import java.util.Optional;
import org.arpent.Resolver;
import org.arpent.cli.output.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The choice of a model, as a mixin. */
public final class ModelOptions {
    @Mixin
    private Terminal terminal;

    @Option(
            names = "--model",
            paramLabel = "NAME|FILE",
            description =
                    "en, fr, en-accurate, fr-accurate, or a file from train. Default: by each document's language.")
    private @Nullable ModelName model;

    @Option(
            names = "--accurate",
            description = "Use the accurate models: fewer mistakes, but slower. First use downloads an encoder.")
    private boolean accurate;

    /** It shows the progress of any download. */
    public Resolver resolver() {
        Resolver resolver;
        if (model == null) {
            resolver = accurate ? Resolver.accurate() : Resolver.automatic();
        } else {
            resolver = accurate ? model.accurate("leave out --accurate") : model.resolver();
        }
        return resolver.withListener(terminal.progress());
    }

    public Optional<String> name() {
        return Optional.ofNullable(model).map(ModelName::name);
    }

    public boolean accurate() {
        return accurate;
    }
}
