package org.arpent.analysis.syntax;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.support.io.Resources;

/** Names a text's language from its function words or its script. It answers only when the evidence is clear. */
public final class LanguageGuess {
    /** How many characters are read. */
    private static final int SAMPLE = 3000;

    /** About how many lines are read in looking for a second language. */
    private static final int SAMPLED_LINES = 100;

    /** The winner needs this many distinct words, and this many of its own for each of the runner-up's own. */
    private static final int LEAD = 3;

    /** At least one word in so many must be a function word of the winner. */
    private static final int DENSITY = 8;

    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");
    private static final Map<String, Set<String>> FUNCTION_WORDS =
            Resources.lines(LanguageGuess.class, "function-words.tsv").stream()
                    .map(line -> line.split("\t"))
                    .collect(Collectors.toMap(row -> row[0], row -> Set.of(row[1].split(" "))));
    private static final Map<String, List<String>> LANGUAGES_OF_WORD = new HashMap<>();
    private static final Map<UnicodeScript, String> SCRIPTS = Map.of(
            UnicodeScript.HAN, "zh",
            UnicodeScript.HIRAGANA, "ja",
            UnicodeScript.KATAKANA, "ja",
            UnicodeScript.HANGUL, "ko",
            UnicodeScript.GREEK, "el",
            UnicodeScript.HEBREW, "he",
            UnicodeScript.THAI, "th");

    static {
        FUNCTION_WORDS.forEach((language, words) -> words.forEach(word -> LANGUAGES_OF_WORD
                .computeIfAbsent(word, any -> new ArrayList<>())
                .add(language)));
    }

    private LanguageGuess() {}

    /** The ISO 639-1 code of the likely language, or nothing if the text is short, mixed or in another language. */
    public static Optional<String> of(String text) {
        String sample = sample(text);
        return byScript(sample).or(() -> byWords(words(sample)));
    }

    /** Which of some languages, one or more, fits best, however slight the evidence. A tie goes to the earlier. */
    public static String among(List<String> languages, String text) {
        List<String> words = words(sample(text));
        return languages.stream()
                .min(Comparator.comparingLong(
                        language -> -only(words, FUNCTION_WORDS.getOrDefault(language, Set.of()), Set.of())))
                .orElseThrow();
    }

    /**
     * Another language in which a tenth or more of a text is written, judged line by line. A line counts for one of the
     * {@code others} if it has two of that language's function words and none of the main language's.
     */
    public static Optional<String> besides(String main, List<String> others, String text) {
        Set<String> own = FUNCTION_WORDS.get(main);
        if (own == null || text.indexOf('\n') < 0) {
            return Optional.empty();
        }
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        Map<String, Long> lengths = new TreeMap<>();
        long total = 0;
        for (int i = 0; i < lines.size(); i += 1 + lines.size() / SAMPLED_LINES) {
            String line = lines.get(i);
            List<String> words = words(sample(line.substring(0, Math.min(line.length(), SAMPLE / 10))));
            total += line.length();
            for (String other : others) {
                Set<String> foreign = FUNCTION_WORDS.getOrDefault(other, own);
                List<String> distinct = words.stream()
                        .filter(word -> word.length() > 1)
                        .distinct()
                        .toList();
                if (only(distinct, foreign, own) >= 2 && only(distinct, own, foreign) == 0) {
                    lengths.merge(other, (long) line.length(), Long::sum);
                }
            }
        }
        long least = total / 10;
        return lengths.keySet().stream()
                .filter(other -> lengths.getOrDefault(other, 0L) >= least)
                .findFirst();
    }

    private static String sample(String text) {
        return Normalizer.normalize(text.substring(0, Math.min(SAMPLE, text.length())), Normalizer.Form.NFC);
    }

    private static List<String> words(String sample) {
        return List.of(NOT_LETTERS.split(Forms.lower(sample)));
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
        FUNCTION_WORDS.keySet().forEach(language -> counts.put(language, 0L));
        for (String word : words) {
            LANGUAGES_OF_WORD.getOrDefault(word, List.of()).forEach(language -> counts.merge(language, 1L, Long::sum));
        }
        List<String> ranking = counts.keySet().stream()
                .sorted(Comparator.comparingLong(language -> -counts.getOrDefault(language, 0L)))
                .toList();
        Set<String> first = FUNCTION_WORDS.getOrDefault(ranking.get(0), Set.of());
        Set<String> second = FUNCTION_WORDS.getOrDefault(ranking.get(1), Set.of());
        boolean clear = only(words, first, second) >= Math.max(2, LEAD * only(words, second, first))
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
}
