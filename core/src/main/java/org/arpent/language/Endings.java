package org.arpent.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The suffixes that a language glues to its nouns and names, learned from its words alone. They give stems where a
 * corpus has no lemmas that would. Words are {@link Lexicon#key}s. Immutable.
 */
public record Endings(Set<String> endings) {
    public static final Endings NONE = new Endings(Set.of());

    private static final int LONGEST = 4;
    private static final int SHORTEST_STEM = 3;
    private static final int MOST = 60;
    private static final int LEAST_STEMS = 3;

    public Endings {
        endings = Set.copyOf(endings);
    }

    /**
     * Finds the endings that most often tell two words of one text apart after a common beginning.
     *
     * @param texts the distinct nouns and names of each text
     */
    public static Endings learn(List<Set<String>> texts) {
        Map<String, Set<String>> stemsOfEnding = new HashMap<>();
        for (Set<String> words : texts) {
            Map<String, List<String>> endingsOfStem = new HashMap<>();
            words.forEach(word -> beginnings(word)
                    .forEach(stem -> endingsOfStem
                            .computeIfAbsent(stem, key -> new ArrayList<>())
                            .add(word.substring(stem.length()))));
            endingsOfStem.forEach((stem, endings) -> endings.stream()
                    .filter(ending -> !ending.isEmpty() && partsFromAnother(ending, endings))
                    .forEach(ending -> stemsOfEnding
                            .computeIfAbsent(ending, key -> new HashSet<>())
                            .add(stem)));
        }
        return new Endings(Set.copyOf(stemsOfEnding.entrySet().stream()
                .filter(entry -> entry.getValue().size() >= LEAST_STEMS)
                .sorted(Comparator.<Map.Entry<String, Set<String>>>comparingInt(
                                entry -> -entry.getValue().size())
                        .thenComparing(Map.Entry::getKey))
                .limit(MOST)
                .map(Map.Entry::getKey)
                .toList()));
    }

    private static boolean partsFromAnother(String ending, List<String> endings) {
        return endings.stream().anyMatch(other -> !other.regionMatches(0, ending, 0, 1));
    }

    /** The word and what is left of it without a few last characters, from the shortest to the whole. */
    private static List<String> beginnings(String word) {
        List<String> beginnings = new ArrayList<>();
        for (int end = Math.max(1, word.length() - LONGEST); end < word.length(); end++) {
            String stem = word.substring(0, end);
            // Letters are counted apart, since one character may be a whole syllable.
            if (!Character.isLowSurrogate(word.charAt(end))
                    && Character.isLetter(word.codePointAt(end))
                    && Normalizer.normalize(stem, Normalizer.Form.NFD).length() >= SHORTEST_STEM) {
                beginnings.add(stem);
            }
        }
        beginnings.add(word);
        return beginnings;
    }

    public boolean isEmpty() {
        return endings.isEmpty();
    }

    /**
     * The stem of each of a text's distinct words. A stem may itself end as a suffix does, so of the ways to cut a word
     * the one is taken that the most words share, and of those the shortest.
     */
    public Map<String, String> stems(Collection<String> words) {
        Map<String, List<String>> options = new HashMap<>();
        Map<String, Integer> sharers = new HashMap<>();
        for (String word : words) {
            List<String> stems = beginnings(word);
            stems.removeIf(stem -> !stem.equals(word) && !endings.contains(word.substring(stem.length())));
            stems.forEach(stem -> sharers.merge(stem, 1, Integer::sum));
            options.put(word, stems);
        }
        Comparator<String> merit = Comparator.<String>comparingInt(stem -> sharers.getOrDefault(stem, 0))
                .thenComparingInt(stem -> -stem.length());
        Map<String, String> chosen = new HashMap<>();
        options.forEach(
                (word, stems) -> chosen.put(word, stems.stream().max(merit).orElse(word)));
        return chosen;
    }

    /** One ending on each line, in UTF-8. */
    public byte[] toBytes() {
        return String.join("\n", new TreeSet<>(endings)).getBytes(UTF_8);
    }

    public static Endings read(byte[] bytes) {
        return new Endings(Set.copyOf(new String(bytes, UTF_8).lines().toList()));
    }
}
