package org.arpent.cli.server;

import java.util.List;
import java.util.Optional;
import org.arpent.Resolver;
import org.arpent.cli.option.ModelName;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.RequestOptions;
import org.arpent.document.Advice;
import org.jspecify.annotations.Nullable;

/** The models that a request can choose among. It never names a file. Thread-safe. */
public final class ServedModels {
    private static final String AUTOMATIC = "auto";

    private final @Nullable Resolver only;
    private final List<String> names;
    private final boolean accurate;

    /**
     * What a request gets.
     *
     * @param name the model's; or {@code auto}, for that of each document's language; or {@code custom}, for a file.
     *     An accurate one's ends in {@code -accurate}
     */
    record Choice(String name, Resolver resolver) {
        boolean isAccurate() {
            return ModelName.isAccurate(name);
        }

        /** The name of the model that read a text as this language. */
        String nameFor(String language) {
            return name.replace(AUTOMATIC, language);
        }
    }

    private ServedModels(@Nullable Resolver only, List<String> names, boolean accurate) {
        this.only = only;
        this.names = names;
        this.accurate = accurate;
    }

    /**
     * Every bundled model. The fast ones are loaded now, and an accurate one when a request first needs it.
     *
     * @param accurate the tier of a request that names none
     */
    public static ServedModels bundled(boolean accurate) {
        // English is the fallback, so its absence is an error now and not at the first request.
        Resolver.bundled("en");
        Resolver.automatic().prepare();
        return new ServedModels(null, Resolver.bundledNames(), accurate);
    }

    /** One model, which is made ready now. A request may name it if it is bundled. */
    public static ServedModels only(Resolver resolver, String name) {
        resolver.prepare();
        boolean accurate = resolver.card().encoder().isPresent();
        String own = inTier(name, accurate);
        return new ServedModels(resolver, Resolver.bundledNames().contains(own) ? List.of(own) : List.of(), accurate);
    }

    List<String> names() {
        return names;
    }

    /** Whether a request that names no tier gets an accurate model. */
    boolean isAccurate() {
        return accurate;
    }

    /** By the options {@code model} and {@code accurate}, which mean what the command line's do. */
    Choice get(RequestOptions options) {
        boolean wantsAccurate = options.flag("accurate", accurate);
        if (wantsAccurate && !accurate && names.stream().noneMatch(ModelName::isAccurate)) {
            throw HttpException.bad(
                    only != null
                            ? "accurate: this server has one model, and it is a fast one"
                            : "accurate: this server lacks Arpent's encoder module; "
                                    + FlagAdvice.reword(Advice.INSTALL_ENCODER.words()));
        }
        Optional<String> name = options.text("model").map(asked -> served(asked, wantsAccurate));
        if (only != null) {
            return new Choice(names.isEmpty() ? inTier("custom", accurate) : names.get(0), only);
        }
        return name.map(model -> new Choice(model, Resolver.bundled(model)))
                .orElseGet(() -> new Choice(
                        inTier(AUTOMATIC, wantsAccurate), wantsAccurate ? Resolver.accurate() : Resolver.automatic()));
    }

    private String served(String asked, boolean wantsAccurate) {
        String name = inTier(asked, wantsAccurate);
        if (!names.contains(name)) {
            throw HttpException.bad(
                    names.isEmpty()
                            ? "this server has one model, so leave out 'model'"
                            : "model: '" + name + "' is not one of " + String.join(", ", names));
        }
        return name;
    }

    private static String inTier(String name, boolean accurate) {
        return accurate && !ModelName.isAccurate(name) ? name + ModelName.ACCURATE : name;
    }
}
