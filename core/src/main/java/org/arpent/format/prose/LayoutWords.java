package org.arpent.format.prose;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.language.Language;

/** The words in each language's {@code layout.txt}. A text's layout is read before its language is known, so all count. */
final class LayoutWords {
    private static final String TOPIC = "layout";

    private LayoutWords() {}

    /** Whether a class has a word, in any letter case. */
    static boolean has(String wordClass, String word) {
        String key = word.toLowerCase(Locale.ROOT).replace('’', '\'');
        return Language.all().stream()
                .anyMatch(language -> language.words(TOPIC).has(wordClass, key));
    }

    /** A regular expression that matches any word of a class, in any letter case. */
    static String anyOf(String wordClass) {
        return Language.all().stream()
                .flatMap(language -> language.words(TOPIC).words(wordClass).stream())
                .map(word -> Pattern.quote(word).replace(" ", "\\E\\h\\Q").replace("'", "\\E['’]\\Q"))
                .collect(Collectors.joining("|", "(?iu:", ")"));
    }
}
