package org.arpent.format.prose;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.language.Language;

/** The words in each language's {@code layout.txt}. A text's layout is read before its language is known, so all count. */
final class LayoutWords {
    private static final String TOPIC = "layout";

    private LayoutWords() {}

    /** Whether a class has a word, in any letter case. */
    static boolean has(String wordClass, String word) {
        String key = word.toLowerCase(Locale.ROOT).replace('’', '\'');
        return Language.anyHas(TOPIC, wordClass, key);
    }

    /** Whether a word, with any full stop that it has, is a title such as "Dr." */
    static boolean isTitle(String word) {
        String key = word.toLowerCase(Locale.ROOT);
        return Language.abbreviatedTitles().anyMatch(key::equals);
    }

    /** A regular expression that matches any word of a class, in any letter case. */
    static String anyOf(String wordClass) {
        return anyOf(all(wordClass));
    }

    /** The words of a class, in lower case. */
    static Stream<String> all(String wordClass) {
        return Language.wordsOfAll(TOPIC, wordClass);
    }

    /** The same for the titles that end in a full stop. */
    static String anyAbbreviatedTitle() {
        return anyOf(Language.abbreviatedTitles());
    }

    private static String anyOf(Stream<String> words) {
        return words.distinct()
                .map(word -> Pattern.quote(word).replace(" ", "\\E\\h\\Q").replace("'", "\\E['’]\\Q"))
                .collect(Collectors.joining("|", "(?iu:", ")"));
    }
}
