package org.arpent.model;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/** The models of the {@code arpent-models} jar. Each loads once, when it is first asked for. Thread-safe. */
public final class Bundled {
    private static final List<String> LANGUAGES = List.of("en", "fr");
    private static final Map<String, Model> LOADED = new ConcurrentHashMap<>();

    private Bundled() {}

    /** The languages whose models are on the class path. */
    public static List<String> languages() {
        return LANGUAGES.stream().filter(language -> resource(language) != null).toList();
    }

    public static Optional<Model> of(String language) {
        URL resource = LANGUAGES.contains(language) ? resource(language) : null;
        return resource == null
                ? Optional.empty()
                : Optional.of(LOADED.computeIfAbsent(language, key -> load(key, resource)));
    }

    private static @Nullable URL resource(String language) {
        // The folder's name is no package name, so the module system does not hide it.
        return Bundled.class.getClassLoader().getResource("arpent-models/" + language + ".arpent");
    }

    private static Model load(String language, URL resource) {
        try (InputStream in = resource.openStream()) {
            return ModelFile.read(in, language);
        } catch (IOException e) {
            throw InputException.of(language, e);
        }
    }
}
