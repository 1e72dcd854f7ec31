package org.arpent.bench;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/**
 * F1 of each layer against a treebank, for two analyses of the same text. Words are matched by their offsets.
 * Punctuation counts, and relations are compared without their subtypes, as in the CoNLL 2018 shared task.
 */
final class SyntaxScore {
    private static final Map<String, Function<Sentence, List<String>>> LAYERS = new LinkedHashMap<>();

    static {
        LAYERS.put(
                "sentences",
                sentence -> List.of(extent(sentence, 0, sentence.words().size())));
        LAYERS.put("tokens", SyntaxScore::tokens);
        LAYERS.put("words", sentence -> words(sentence, word -> ""));
        LAYERS.put("UPOS", sentence -> words(sentence, Word::upos));
        LAYERS.put("features", sentence -> words(sentence, Word::feats));
        LAYERS.put("agreement", sentence -> words(sentence, SyntaxScore::agreement));
        LAYERS.put("lemmas", sentence -> words(sentence, Word::lemma));
        LAYERS.put("UAS", sentence -> words(sentence, word -> head(sentence, word)));
        LAYERS.put(
                "LAS",
                sentence -> words(
                        sentence, word -> head(sentence, word) + word.deprel().split(":")[0]));
    }

    /** For each layer: twice the matches, and the items on both sides. */
    private final Map<String, long[]> counts = new LinkedHashMap<>();

    void add(Document key, Document response) {
        LAYERS.forEach((layer, items) -> {
            Set<String> expected = items(key, items);
            Set<String> found = items(response, items);
            long[] count = counts.computeIfAbsent(layer, any -> new long[2]);
            count[0] += 2 * found.stream().filter(expected::contains).count();
            count[1] += expected.size() + found.size();
        });
    }

    private static Set<String> items(Document document, Function<Sentence, List<String>> items) {
        Set<String> all = new HashSet<>();
        document.sentences().forEach(sentence -> all.addAll(items.apply(sentence)));
        return all;
    }

    private static String extent(Sentence sentence, int from, int to) {
        List<Word> overt = sentence.words().subList(from, to).stream()
                .filter(word -> !word.empty())
                .toList();
        return overt.isEmpty()
                ? ""
                : overt.get(0).start() + "-" + overt.get(overt.size() - 1).end();
    }

    private static List<String> tokens(Sentence sentence) {
        Map<Integer, Integer> ends =
                sentence.multiwordTokens().stream().collect(Collectors.toMap(MultiwordToken::from, MultiwordToken::to));
        List<String> tokens = new ArrayList<>();
        for (int from = 0, to; from < sentence.words().size(); from = to) {
            to = ends.getOrDefault(from, from + 1);
            if (!sentence.words().get(from).empty()) {
                tokens.add(extent(sentence, from, to));
            }
        }
        return tokens;
    }

    private static List<String> words(Sentence sentence, Function<Word, String> value) {
        return sentence.words().stream()
                .filter(word -> !word.empty())
                .map(word -> identity(word) + value.apply(word))
                .toList();
    }

    /** The words of "du" share their offsets, so the form is part of a word's identity. */
    private static String identity(Word word) {
        return word.start() + "-" + word.end() + word.form().toLowerCase(Locale.ROOT) + "\t";
    }

    private static String agreement(Word word) {
        return word.feature("Gender") + word.feature("Number") + word.feature("Person");
    }

    private static String head(Sentence sentence, Word word) {
        return word.head() < 0 ? word.head() + "\t" : identity(sentence.words().get(word.head()));
    }

    @Override
    public String toString() {
        return counts.entrySet().stream()
                .map(layer -> String.format(
                        Locale.ROOT,
                        "%s %.2f",
                        layer.getKey(),
                        100.0 * layer.getValue()[0] / Math.max(1, layer.getValue()[1])))
                .collect(Collectors.joining("  "));
    }
}
