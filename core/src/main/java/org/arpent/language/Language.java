package org.arpent.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.arpent.learn.Weights;

/**
 * All that Arpent knows of a language before it is trained: the word lists and weights in the resource folder that bears
 * its code, such as {@code org/arpent/language/en}. Every model of the language shares them. Any file may be missing,
 * and a language without a folder has none. Each file is read once, when it is first needed. Thread-safe.
 */
public final class Language {
    private static final Map<String, Language> BY_CODE = new ConcurrentHashMap<>();

    /** Without any word or weight. */
    public static final Language UNKNOWN = of("und");

    private static final List<Language> ALL = Arrays.stream(
                    text("languages.txt").strip().split("\\s+"))
            .map(Language::of)
            .toList();

    private final String code;
    private final Map<String, WordList> lists = new ConcurrentHashMap<>();
    private final Map<String, Optional<Weights>> weights = new ConcurrentHashMap<>();

    private Language(String code) {
        this.code = code;
    }

    /** The language of a tag such as {@code en} or {@code pt-BR}, whatever its region. */
    public static Language of(String tag) {
        return BY_CODE.computeIfAbsent(tag.split("[-_]", 2)[0].toLowerCase(Locale.ROOT), Language::new);
    }

    /** The languages that have a folder, for the stages that come before a text's language is known. */
    public static List<Language> all() {
        return ALL;
    }

    /** The words of a class in all those languages, as they are written. */
    public static Stream<String> wordsOfAll(String topic, String wordClass) {
        return ALL.stream().flatMap(language -> language.words(topic).words(wordClass).stream());
    }

    /** Whether any of those languages has a word in a class. */
    public static boolean anyHas(String topic, String wordClass, String key) {
        return ALL.stream().anyMatch(language -> language.words(topic).has(wordClass, key));
    }

    /** The titles that end in a full stop, such as "capt.", in all those languages. */
    public static Stream<String> abbreviatedTitles() {
        return Stream.of("title", "abbreviation")
                .flatMap(wordClass -> wordsOfAll("titles", wordClass))
                .filter(title -> title.endsWith("."));
    }

    /** Such as {@code en}. */
    public String code() {
        return code;
    }

    /** The list in the file {@code TOPIC.txt}, which is empty if there is no such file. */
    public WordList words(String topic) {
        return lists.computeIfAbsent(topic, any -> new WordList(text(code + "/" + topic + ".txt")));
    }

    /** The weights in the file {@code TOPIC.weights}, which a recipe has learned. */
    public Optional<Weights> weights(String topic) {
        return weights.computeIfAbsent(
                topic, any -> bytes(code + "/" + topic + ".weights").map(Weights::read));
    }

    /** For the recipe that learns these weights: from now on, the whole process reads them in place of the file. */
    public void replaceWeights(String topic, Optional<Weights> learned) {
        weights.put(topic, learned);
    }

    /** The words that features read. A model keeps a copy, since its weights were learned with that very list. */
    public WordList featureWords() {
        return new WordList(words("grammar").source() + words("titles").source());
    }

    private static String text(String file) {
        return bytes(file)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElse("");
    }

    private static Optional<byte[]> bytes(String file) {
        try (InputStream in = Language.class.getResourceAsStream(file)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return code;
    }
}
