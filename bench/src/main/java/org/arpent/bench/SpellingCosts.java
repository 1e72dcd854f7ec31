package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.analysis.syntax.ShortTextGuess;
import org.arpent.format.Corpus;
import org.arpent.format.prose.Prose;

/**
 * Counts the words and trigrams by which {@link ShortTextGuess} tells the languages apart, in a treebank and in the openings of
 * novels. Arguments: DATA, and the folder that holds the languages' folders.
 */
public final class SpellingCosts {
    private static final Map<String, List<String>> CORPORA = Map.of(
            "en", List.of("ud-en-ewt/train", "en-novels-raw/train"),
            "fr", List.of("ud-fr-sequoia/train", "ud-fr-gsd/dev", "fr-novels-raw/train"));

    private static final Pattern COMMON_WORD = Pattern.compile("(?<![\\p{L}\\d])\\p{Ll}++(?![\\p{L}\\d])");
    private static final int OPENING = 50_000;
    private static final int KEPT = 2000;
    private static final int PER_LINE = 16;

    private SpellingCosts() {}

    public static void main(String[] args) throws IOException {
        for (String language : CORPORA.keySet()) {
            List<String> words = new ArrayList<>();
            Corpus.of(CORPORA.getOrDefault(language, List.of()).stream()
                            .map(name -> Path.of(args[0], name))
                            .toList())
                    .withPlainTexts()
                    .forEach(entry -> words(
                                    Prose.of(entry.document()).asPlainText().text(),
                                    entry.format().isRaw())
                            .forEach(words::add));
            Files.writeString(
                    Path.of(args[1], language, ShortTextGuess.TOPIC + ".txt"),
                    "# The costs of the commonest words and trigrams of letters. Made by bench/run SpellingCosts.\n"
                            + table(ShortTextGuess.WORD, words.stream())
                            + table(ShortTextGuess.TRIGRAM, words.stream().flatMap(ShortTextGuess::trigrams)));
        }
    }

    private static Stream<String> words(String text, boolean novel) {
        return COMMON_WORD
                .matcher(novel ? text.substring(0, Math.min(OPENING, text.length())) : text)
                .results()
                .map(MatchResult::group);
    }

    private static String table(String kind, Stream<String> keys) {
        Map<String, Long> counts = keys.collect(Collectors.groupingBy(key -> key, Collectors.counting()));
        double total = counts.values().stream().mapToLong(Long::longValue).sum();
        List<String> entries = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(KEPT)
                .map(count ->
                        count.getKey() + "=" + Math.round(-ShortTextGuess.SCALE * Math.log(count.getValue() / total)))
                .toList();
        StringBuilder table = new StringBuilder();
        for (int i = 0; i < entries.size(); i += PER_LINE) {
            table.append(kind + ": ")
                    .append(String.join(" ", entries.subList(i, Math.min(entries.size(), i + PER_LINE))))
                    .append('\n');
        }
        return table.toString();
    }
}
