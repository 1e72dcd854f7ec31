package org.arpent.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.arpent.Resolver;
import org.arpent.document.InputException;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;

/** A model as the user names it: by the language of a bundled one, unless a file has that name, or else by path. */
public record ModelName(String name) {
    public Resolver resolver() {
        return file().map(Resolver::load).orElseGet(() -> Resolver.bundled(name));
    }

    public Model model() {
        return file().map(ModelFile::read).or(() -> Bundled.of(name)).orElseThrow();
    }

    /** Empty for a bundled model. */
    public Optional<Path> file() {
        Path file = Path.of(name);
        if (Bundled.languages().contains(name) && !Files.isRegularFile(file)) {
            return Optional.empty();
        }
        if (Files.notExists(file)) {
            throw new InputException(
                    name,
                    "no such model file; the bundled models are " + String.join(", ", Bundled.languages())
                            + ", and 'arpent train' makes others");
        }
        return Optional.of(file);
    }
}
