package org.arpent.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Names a text's language from its function words or its script. It answers only when the evidence is clear. */
public final class LanguageGuess {
    /** How many characters are read. */
    private static final int SAMPLE = 6000;

    /** The winner needs this many words that the runner-up lacks, and this many times as many as the converse. */
    private static final int LEAD = 3;

    /** At least one word in so many must be a function word of the winner. */
    private static final int DENSITY = 8;

    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");
    private static final Map<String, Set<String>> FUNCTION_WORDS = load();
    private static final Map<UnicodeScript, String> SCRIPTS = Map.of(
            UnicodeScript.HAN, "zh",
            UnicodeScript.HIRAGANA, "ja",
            UnicodeScript.KATAKANA, "ja",
            UnicodeScript.HANGUL, "ko",
            UnicodeScript.GREEK, "el",
            UnicodeScript.HEBREW, "he",
            UnicodeScript.THAI, "th");

    private LanguageGuess() {}

    /** The ISO 639-1 code of the likely language, or nothing if the text is short, mixed or in another language. */
    public static Optional<String> of(String text) {
        String sample = Normalizer.normalize(text.substring(0, Math.min(SAMPLE, text.length())), Normalizer.Form.NFC);
        return byScript(sample).or(() -> byWords(List.of(NOT_LETTERS.split(Forms.lower(sample)))));
    }

    private static Optional<String> byScript(String sample) {
        Map<String, Integer> counts = new TreeMap<>();
        int[] letters = sample.codePoints().filter(Character::isLetter).toArray();
        Arrays.stream(letters)
                .filter(letter -> letter >= 'Ͱ')
                .mapToObj(letter -> SCRIPTS.get(UnicodeScript.of(letter)))
                .filter(Objects::nonNull)
                .forEach(language -> counts.merge(language, 1, Integer::sum));
        // Japanese has Chinese characters too.
        if (5 * counts.getOrDefault("ja", 0) > counts.getOrDefault("zh", 0)) {
            counts.merge("ja", counts.getOrDefault("zh", 0), Integer::sum);
            counts.remove("zh");
        }
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > Math.max(LEAD, letters.length / 2))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Optional<String> byWords(List<String> words) {
        Map<String, Long> counts = new TreeMap<>();
        FUNCTION_WORDS.forEach((language, known) -> counts.put(language, only(words, known, Set.of())));
        List<String> ranking = counts.keySet().stream()
                .sorted(Comparator.comparingLong(language -> -counts.getOrDefault(language, 0L)))
                .toList();
        Set<String> first = FUNCTION_WORDS.getOrDefault(ranking.get(0), Set.of());
        Set<String> second = FUNCTION_WORDS.getOrDefault(ranking.get(1), Set.of());
        boolean clear = only(words, first, second) >= LEAD * Math.max(1, only(words, second, first))
                && DENSITY * only(words, first, Set.of()) >= words.size()
                && words.stream().filter(first::contains).distinct().count() >= LEAD;
        return clear ? Optional.of(ranking.get(0)) : Optional.empty();
    }

    /** How many words are in one set and not in the other. */
    private static long only(List<String> words, Set<String> in, Set<String> notIn) {
        return words.stream()
                .filter(word -> in.contains(word) && !notIn.contains(word))
                .count();
    }

    private static Map<String, Set<String>> load() {
        try (InputStream in = Objects.requireNonNull(LanguageGuess.class.getResourceAsStream("function-words.tsv"))) {
            Map<String, Set<String>> table = new TreeMap<>();
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("\t"))
                    .forEach(row -> table.put(row[0], Set.of(row[1].split(" "))));
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
