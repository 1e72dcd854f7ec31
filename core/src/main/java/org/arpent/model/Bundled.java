package org.arpent.model;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/** The models of the {@code arpent-models} jar. Each loads once, when it is first asked for. Thread-safe. */
public final class Bundled {
    private static final List<String> LANGUAGES =
            Stream.of("en", "fr").filter(language -> resource(language) != null).toList();
    private static final Map<String, Model> LOADED = new ConcurrentHashMap<>();

    private Bundled() {}

    /** The languages whose models are on the class path. */
    public static List<String> languages() {
        return LANGUAGES;
    }

    public static Optional<Model> of(String language) {
        return LANGUAGES.contains(language)
                ? Optional.of(LOADED.computeIfAbsent(language, Bundled::load))
                : Optional.empty();
    }

    private static @Nullable URL resource(String language) {
        // The folder's name is no package name, so the module system does not hide it.
        return Bundled.class.getClassLoader().getResource("arpent-models/" + language + ".arpent");
    }

    private static Model load(String language) {
        try (InputStream in = Objects.requireNonNull(resource(language)).openStream()) {
            return ModelFile.read(in, language);
        } catch (IOException e) {
            throw InputException.of(language, e);
        }
    }
}
