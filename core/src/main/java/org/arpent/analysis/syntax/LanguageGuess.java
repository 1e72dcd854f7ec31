package org.arpent.analysis.syntax;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.arpent.language.Language;
import org.arpent.language.WordList;

/**
 * Names a text's language from its function words or its script. A text may be refused on this answer, so it is given only
 * when the evidence is clear, and names, code and addresses are no evidence.
 */
public final class LanguageGuess {
    private static final String TOPIC = "function-words";

    /** About how many lines are read in looking for a second language, and how many characters of each. */
    private static final int SAMPLED_LINES = 100;

    private static final int LINE_LENGTH = 300;

    /** The winner needs this many distinct words, and this many of its own for each of a rival's own. */
    private static final int LEAD = 3;

    /** At least one word in so many must be a function word of the winner. */
    private static final int DENSITY = 8;

    /** A script tells only if it has so many letters, and twice as many as all the others. */
    private static final int FEWEST_LETTERS = 20;

    private static final WordList OTHERS = Language.UNKNOWN.words(TOPIC);

    /** The languages that have a folder come first, so that they win a tie. */
    private static final Map<String, Set<String>> FUNCTION_WORDS = new LinkedHashMap<>();

    private static final Map<String, List<String>> LANGUAGES_OF_WORD = new HashMap<>();

    static {
        Language.all()
                .forEach(language -> FUNCTION_WORDS.put(
                        language.code(), language.words(TOPIC).words("word")));
        OTHERS.words("language").forEach(code -> FUNCTION_WORDS.putIfAbsent(code, OTHERS.words(code)));
        FUNCTION_WORDS.forEach((code, words) -> words.forEach(word -> LANGUAGES_OF_WORD
                .computeIfAbsent(word, any -> new ArrayList<>())
                .add(code)));
    }

    private LanguageGuess() {}

    /** The ISO 639-1 code of the likely language, or nothing if the text is short, mixed or in an unlisted language. */
    public static Optional<String> of(String text) {
        TextSample sample = TextSample.of(text);
        Optional<String> byWords = byWords(sample.commonWords());
        // A Japanese manual may quote English, but Bulgarian is better told from Russian by its words.
        return byScript(sample.text())
                .map(script ->
                        byWords.filter(code -> !isLatin(functionWords(code))).orElse(script))
                .or(() -> byWords);
    }

    /** Which of some languages, one or more, fits best, however slight the evidence. Without any, it is the first. */
    public static String among(List<String> languages, String text) {
        return ShortTextGuess.likeliest(languages, TextSample.of(text));
    }

    /**
     * Another language in which a tenth or more of a text is written, judged line by line. A line counts for one of the
     * {@code others} if it has two of that language's function words and none of the main language's.
     */
    public static Optional<String> besides(String main, List<String> others, String text) {
        Set<String> own = functionWords(main);
        if (own.isEmpty() || text.indexOf('\n') < 0) {
            return Optional.empty();
        }
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        Map<String, Long> lengths = new TreeMap<>();
        long total = 0;
        for (int i = 0; i < lines.size(); i += 1 + lines.size() / SAMPLED_LINES) {
            String line = lines.get(i);
            Set<String> words = new HashSet<>(TextSample.of(line.substring(0, Math.min(line.length(), LINE_LENGTH)))
                    .commonWords());
            words.removeIf(word -> word.length() == 1);
            total += line.length();
            for (String other : others) {
                if (!other.equals(main)
                        && only(words, functionWords(other), own) >= 2
                        && only(words, own, functionWords(other)) == 0) {
                    lengths.merge(other, (long) line.length(), Long::sum);
                }
            }
        }
        long least = total / 10;
        return lengths.keySet().stream()
                .filter(other -> lengths.getOrDefault(other, 0L) >= least)
                .findFirst();
    }

    private static Optional<String> byScript(String sample) {
        Map<String, Integer> counts = new TreeMap<>();
        int total = 0;
        for (int at = 0, letter; at < sample.length(); at += Character.charCount(letter)) {
            letter = sample.codePointAt(at);
            if (!Character.isLetter(letter)) {
                continue;
            }
            // One character of Chinese, Japanese or Korean says as much as several letters.
            int weight = letter >= 0x3040 && letter <= 0xd7af ? 2 : 1;
            total += weight;
            if (letter >= 'Ͱ') {
                OTHERS.value("script", UnicodeScript.of(letter).name().toLowerCase(Locale.ROOT))
                        .ifPresent(language -> counts.merge(language, weight, Integer::sum));
            }
        }
        // Japanese has Chinese characters too.
        if (5 * counts.getOrDefault("ja", 0) > counts.getOrDefault("zh", 0)) {
            counts.merge("ja", counts.getOrDefault("zh", 0), Integer::sum);
            counts.remove("zh");
        }
        int least = Math.max(FEWEST_LETTERS, 2 * total / 3);
        return counts.entrySet().stream()
                .filter(count -> count.getValue() >= least)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /**
     * The language with most of the words, if it clearly leads each language that has a folder. Between two close neighbours
     * that have none, such as Danish and Norwegian, the better guess will do.
     */
    private static Optional<String> byWords(List<String> words) {
        List<String> listed =
                words.stream().filter(LANGUAGES_OF_WORD::containsKey).toList();
        Map<String, Integer> counts = new HashMap<>();
        for (String word : listed) {
            for (String code : LANGUAGES_OF_WORD.getOrDefault(word, List.of())) {
                counts.merge(code, 1, Integer::sum);
            }
        }
        String best =
                Collections.max(FUNCTION_WORDS.keySet(), Comparator.comparing(code -> counts.getOrDefault(code, 0)));
        Set<String> own = functionWords(best);
        // Single letters are also variables, initials and the items of lists.
        List<String> distinct = listed.stream()
                .filter(word -> own.contains(word) && (word.length() > 1 || word.charAt(0) > 'z'))
                .distinct()
                // German's "die", "war" and "hat" are English too.
                .filter(word -> !OTHERS.has("language", best)
                        || Language.all().stream().noneMatch(known -> ShortTextGuess.isCommon(known, word)))
                .toList();
        boolean leads = Language.all().stream()
                .filter(rival -> !rival.code().equals(best))
                .map(rival -> functionWords(rival.code()))
                .allMatch(rival -> only(distinct, own, rival) >= LEAD
                        && only(listed, own, rival) >= LEAD * only(listed, rival, own));
        return leads && DENSITY * counts.getOrDefault(best, 0) >= words.size() ? Optional.of(best) : Optional.empty();
    }

    private static Set<String> functionWords(String language) {
        return FUNCTION_WORDS.getOrDefault(language, Set.of());
    }

    private static boolean isLatin(Set<String> words) {
        return UnicodeScript.of(words.iterator().next().charAt(0)) == UnicodeScript.LATIN;
    }

    /** How many words are in one set and not in the other. */
    private static int only(Collection<String> words, Set<String> in, Set<String> notIn) {
        int count = 0;
        for (String word : words) {
            count += in.contains(word) && !notIn.contains(word) ? 1 : 0;
        }
        return count;
    }
}
