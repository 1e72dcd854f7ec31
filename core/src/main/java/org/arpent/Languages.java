package org.arpent;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.arpent.analysis.syntax.LanguageGuess;
import org.arpent.document.Advice;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.language.Language;
import org.arpent.model.Bundled;
import org.arpent.model.Model;

/** Matches the language of a text with that of a model. */
final class Languages {
    static final String FALLBACK = "en";

    private Languages() {}

    /** Of the languages that have a bundled model in a tier, the guessed one, or else the one that the text is most like. */
    static String nearest(Optional<String> guess, String text, boolean accurate) {
        List<String> languages = Bundled.languages(accurate);
        return guess.filter(languages::contains)
                .orElseGet(() -> languages.isEmpty() ? FALLBACK : LanguageGuess.among(languages, text));
    }

    /**
     * Refuses a raw text that is clearly in a language for which no model is bundled. A corpus that has its words is let
     * through, since much of what a model does rests on the trees alone.
     */
    static void requireModel(Optional<String> guess, Document document) {
        if (guess.isEmpty() || !document.sentences().isEmpty()) {
            return;
        }
        String language = guess.get();
        if (Stream.of(false, true)
                .noneMatch(accurate -> Bundled.languages(accurate).contains(language))) {
            throw new InputException(
                    document.id().isEmpty() ? "text" : document.id(),
                    "the text seems to be " + name(language) + " (" + language + "), for which no model is bundled; "
                            + Advice.TRAIN_LANGUAGE.words().formatted(language));
        }
    }

    /** What to tell the user when a text is clearly not in the model's language. */
    static Optional<String> mismatch(Optional<String> guess, Model model) {
        String own = Language.of(model.language()).code();
        return guess.filter(language -> own.length() == 2 && !language.equals(own))
                .map(language -> "the text seems to be " + name(language) + " (" + language + "), but the model is for "
                        + name(own) + "; " + advice(language, model.encoder() != null));
    }

    private static String advice(String language, boolean accurate) {
        return Stream.of(Bundled.name(language, accurate), language)
                .filter(Bundled::isPresent)
                .findFirst()
                .map(Advice.USE_MODEL.words()::formatted)
                .orElse(Advice.TRAIN_LANGUAGE.words().formatted(language));
    }

    /** What to tell the user when a good part of a raw text is in another language than the model's. */
    static Optional<String> mixture(Document document, String modelLanguage) {
        if (!document.sentences().isEmpty()) {
            return Optional.empty();
        }
        String own = Language.of(modelLanguage).code();
        return LanguageGuess.besides(own, Bundled.languages(false), document.text())
                .map(other -> "the text seems to mix " + name(own) + " (" + own + ") and " + name(other) + " (" + other
                        + "), but all of it was read as " + name(own) + "; make a document of each language");
    }

    private static String name(String code) {
        return Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
    }
}
