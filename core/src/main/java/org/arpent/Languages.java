package org.arpent;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.arpent.document.Advice;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.syntax.LanguageGuess;

/** Matches the language of a text with that of a model. */
final class Languages {
    private static final String FALLBACK = "en";

    private Languages() {}

    /** A code without its region: {@code pt} for {@code pt-BR}. */
    static String primary(String code) {
        return code.split("[-_]", 2)[0].toLowerCase(Locale.ROOT);
    }

    static Model bundled(String language) {
        return Bundled.of(language)
                .orElseThrow(() -> new IllegalArgumentException(
                        Bundled.languages().isEmpty()
                                ? "no model is bundled: add org.arpent:arpent-models to the class path"
                                : "no model is bundled for '" + language + "'; there are "
                                        + String.join(", ", Bundled.languages())));
    }

    /** The bundled model of the guessed language, or else the one that the text, however short, is most like. */
    static Model nearest(Optional<String> guess, String text) {
        return guess.flatMap(Bundled::of).orElseGet(() -> {
            List<String> languages = Bundled.languages();
            return bundled(languages.isEmpty() ? FALLBACK : LanguageGuess.among(languages, text));
        });
    }

    /** What to tell the user when a text is clearly not in the model's language. */
    static Optional<String> mismatch(Optional<String> guess, String modelLanguage) {
        String own = primary(modelLanguage);
        return guess.filter(language -> own.length() == 2 && !language.equals(own))
                .map(language -> {
                    Advice advice = Bundled.languages().contains(language) ? Advice.USE_MODEL : Advice.TRAIN_LANGUAGE;
                    return "the text seems to be " + name(language) + " (" + language + "), but the model is for "
                            + name(own) + "; " + advice.words().formatted(language);
                });
    }

    /** What to tell the user when a good part of a text is in another language than the model's. */
    static Optional<String> mixture(String text, String modelLanguage) {
        String own = primary(modelLanguage);
        return LanguageGuess.besides(own, Bundled.languages(), text)
                .map(other -> "the text seems to mix " + name(own) + " (" + own + ") and " + name(other) + " (" + other
                        + "), but all of it was read as " + name(own) + "; make a document of each language");
    }

    private static String name(String code) {
        return Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
    }
}
