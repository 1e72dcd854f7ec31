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
import org.arpent.document.Advice;
import org.arpent.document.InputException;
import org.jspecify.annotations.Nullable;

/**
 * The models that come with Arpent: the fast ones in the {@code arpent-models} jar, each named by its language, and the
 * accurate ones in {@code arpent-encoder}. Each is looked for and loaded once, when it is first asked for. Thread-safe.
 */
public final class Bundled {
    private static final List<String> LANGUAGES = List.of("en", "fr");
    private static final List<String> NAMES = Stream.concat(
                    LANGUAGES.stream(), LANGUAGES.stream().map(language -> name(language, true)))
            .toList();
    private static final Map<String, Boolean> PRESENT = new ConcurrentHashMap<>();
    private static final Map<String, Model> LOADED = new ConcurrentHashMap<>();

    private Bundled() {}

    /** The name of a language's model in one of the two tiers. */
    public static String name(String language, boolean accurate) {
        return accurate ? language + "-accurate" : language;
    }

    /** Whether Arpent has a model of that name, be it on the class path or not. */
    public static boolean isName(String name) {
        return NAMES.contains(name);
    }

    public static boolean isPresent(String name) {
        return isName(name) && PRESENT.computeIfAbsent(name, key -> resource(key) != null);
    }

    /** The models on the class path, the fast ones first. */
    public static List<String> names() {
        return NAMES.stream().filter(Bundled::isPresent).toList();
    }

    /** The languages whose models of one tier are on the class path. */
    public static List<String> languages(boolean accurate) {
        return LANGUAGES.stream()
                .filter(language -> isPresent(name(language, accurate)))
                .toList();
    }

    /** Why a model is not there, and how to get it. */
    public static String absence(String name) {
        if (LANGUAGES.contains(name)) {
            return "no model is bundled: add org.arpent:arpent-models to the class path";
        }
        return isName(name)
                ? "the accurate models come in Arpent's encoder module, which is not installed; "
                        + Advice.INSTALL_ENCODER.words()
                : "no model is bundled for '" + name + "'; there are " + String.join(", ", names());
    }

    public static Optional<Model> of(String name) {
        return isPresent(name) ? Optional.of(LOADED.computeIfAbsent(name, Bundled::load)) : Optional.empty();
    }

    private static @Nullable URL resource(String name) {
        // The folder's name is no package name, so the module system does not hide it.
        return Bundled.class.getClassLoader().getResource("arpent-models/" + name + ".arpent");
    }

    private static Model load(String name) {
        try (InputStream in = Objects.requireNonNull(resource(name)).openStream()) {
            return ModelFile.read(in, name);
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
    }
}
