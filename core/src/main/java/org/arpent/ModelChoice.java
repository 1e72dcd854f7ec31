package org.arpent;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.evidence.EncoderSettings;
import org.arpent.analysis.syntax.LanguageGuess;
import org.arpent.document.Advice;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.jspecify.annotations.Nullable;

/**
 * Which model a resolver gives a document to.
 *
 * @param only the model for every document, or null for the bundled one of each document's language
 * @param accurate whether the models read an encoder
 */
record ModelChoice(@Nullable Model only, boolean accurate) {
    /** Threads that need the same encoder wait here in silence, so that its download is reported once. */
    private static final Map<EncoderId, Lock> OPENING = new ConcurrentHashMap<>();

    static ModelChoice of(Model model) {
        return new ModelChoice(model, model.encoder() != null);
    }

    static Model bundled(String name) {
        return Bundled.of(name).orElseThrow(() -> new IllegalArgumentException(Bundled.absence(name)));
    }

    /** For a name that a user gave: a file's or, if there is no such file, a bundled model's. */
    static ModelChoice named(String name) {
        Path file = Path.of(name);
        if (Bundled.isName(name) && !Files.isRegularFile(file)) {
            return of(Bundled.of(name).orElseThrow(() -> new ModelUnavailableException(name, Bundled.absence(name))));
        }
        if (Files.notExists(file)) {
            String others = String.join(", ", Bundled.names()) + ", and " + Advice.TRAIN_OTHERS.words();
            throw new InputException(name, "no such model file; the bundled models are " + others);
        }
        return of(ModelFile.read(file));
    }

    /** As {@link #named}, but a language stands for its accurate model, and a fast model is refused. */
    static ModelChoice accurate(String name) {
        String ofLanguage = Bundled.name(name, true);
        ModelChoice choice =
                named(Bundled.isName(ofLanguage) && !Files.isRegularFile(Path.of(name)) ? ofLanguage : name);
        if (!choice.accurate) {
            throw new IllegalArgumentException(name + " is a fast model, which has no encoder");
        }
        return choice;
    }

    /** The bundled accurate models, none of which is loaded yet. */
    static ModelChoice accurateByLanguage() {
        if (Bundled.languages(true).isEmpty()) {
            String name = Bundled.name(Languages.FALLBACK, true);
            throw new ModelUnavailableException(name, Bundled.absence(name));
        }
        return new ModelChoice(null, true);
    }

    /**
     * The model for a document's prose.
     *
     * @param warnings told if the text, or a good part of it, is not in the model's language
     * @throws InputException if no model was named, and the document is a raw text in a language that has none
     */
    Model model(Document prose, Consumer<String> warnings) {
        Optional<String> guess = LanguageGuess.of(prose.text());
        Model model = only != null ? only : nearest(guess, prose);
        Languages.mismatch(guess, model)
                .or(() -> Languages.mixture(prose, model.language()))
                .ifPresent(warnings);
        return model;
    }

    private Model nearest(Optional<String> guess, Document prose) {
        Languages.requireModel(guess, prose);
        return bundled(Bundled.name(Languages.nearest(guess, prose.text(), accurate), accurate));
    }

    /** Every model that a document may get. */
    List<Model> models() {
        return only != null
                ? List.of(only)
                : Bundled.languages(accurate).stream()
                        .map(language -> bundled(Bundled.name(language, accurate)))
                        .toList();
    }

    /** Loads the model's encoder, if it has one that is not loaded, and first downloads and prepares it if need be. */
    static void makeReady(Model model, Trainer.Listener listener) {
        EncoderSettings encoder = model.encoder();
        if (encoder == null) {
            return;
        }
        Lock lock = OPENING.computeIfAbsent(encoder.id(), id -> new ReentrantLock());
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
        try {
            encoder.open(listener::report);
        } catch (InputException e) {
            throw new ModelUnavailableException(e);
        } finally {
            lock.unlock();
        }
    }
}
