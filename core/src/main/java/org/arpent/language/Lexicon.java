package org.arpent.language;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The lookup tables that a model has learned with. Any may be empty. Words are looked up by the hash of their {@link #key}.
 *
 * @param givenNames the share of women among a name's bearers in tenths, then the number of digits in their count
 * @param familyNames the number of digits in a name's rank
 * @param nouns a lemma's commonest synsets; the words of a compound are joined by spaces
 * @param nounGenders the {@link Gender} ordinal of the nouns that WordNet defines as male or female people
 * @param verbs the lexicographer file of a lemma's commonest synset
 * @param clusters which words are alike in meaning
 * @param endings the suffixes to cut off, in a model that matches words by their stems
 */
public record Lexicon(
        WordList words,
        HashedWordTable givenNames,
        HashedWordTable familyNames,
        HashedWordTable nouns,
        HashedWordTable nounGenders,
        HashedWordTable verbs,
        Taxonomy taxonomy,
        WordClusters clusters,
        Endings endings) {
    /** Each is a component of the model file, which a model may lack. */
    public static final String CLUSTERS = "clusters";

    public static final String STEMS = "stems";

    public static final Lexicon EMPTY = new Lexicon(
            WordList.EMPTY,
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            HashedWordTable.EMPTY,
            Taxonomy.EMPTY);

    private static final String CLUSTERS_ENTRY = CLUSTERS + "/words";
    private static final String STEMS_ENTRY = STEMS + "/endings.txt";

    /** A lexicon with neither clusters nor endings. */
    public Lexicon(
            WordList words,
            HashedWordTable givenNames,
            HashedWordTable familyNames,
            HashedWordTable nouns,
            HashedWordTable nounGenders,
            HashedWordTable verbs,
            Taxonomy taxonomy) {
        this(words, givenNames, familyNames, nouns, nounGenders, verbs, taxonomy, WordClusters.EMPTY, Endings.NONE);
    }

    public Lexicon with(WordList words) {
        return new Lexicon(words, givenNames, familyNames, nouns, nounGenders, verbs, taxonomy, clusters, endings);
    }

    public Lexicon with(WordClusters clusters) {
        return new Lexicon(words, givenNames, familyNames, nouns, nounGenders, verbs, taxonomy, clusters, endings);
    }

    public Lexicon with(Endings endings) {
        return new Lexicon(words, givenNames, familyNames, nouns, nounGenders, verbs, taxonomy, clusters, endings);
    }

    /** A word in lower case, with composed accents and straight quotes. */
    public static String key(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        for (int i = 0; i < lower.length(); i++) {
            if (lower.charAt(i) >= 0x80) {
                return Normalizer.normalize(lower, Normalizer.Form.NFKC)
                        .replace('’', '\'')
                        .replace('‘', '\'')
                        .replace('“', '"')
                        .replace('”', '"');
            }
        }
        return switch (lower) {
            case "``", "''" -> "\"";
            case "`" -> "'";
            case "-lrb-" -> "(";
            case "-rrb-" -> ")";
            case "--" -> "—";
            default -> lower;
        };
    }

    /** The gender that nearly all bearers of a given name share. */
    public Gender genderOfName(int name) {
        int women = givenNames.first(name);
        return women >= 9 ? Gender.FEMININE : women >= 0 && women <= 1 ? Gender.MASCULINE : Gender.UNKNOWN;
    }

    /** The sex that a noun's meaning implies. */
    public Gender genderOfNoun(int lemma) {
        WordList.Entry entry = words.get(WordList.WordClass.PERSON, lemma);
        if (entry.isListed()) {
            return entry.gender();
        }
        int ordinal = nounGenders.first(lemma);
        return ordinal == Gender.MASCULINE.ordinal()
                ? Gender.MASCULINE
                : ordinal == Gender.FEMININE.ordinal() ? Gender.FEMININE : Gender.UNKNOWN;
    }

    /** A noun's synsets, the commonest first. */
    public int[] senses(int lemma) {
        int[] senses = nouns.get(lemma);
        return Arrays.stream(senses).allMatch(sense -> sense >= 0 && sense < taxonomy.size()) ? senses : new int[0];
    }

    /** Whether the list of given names has the word, however rare it is. */
    public boolean listsGivenName(int form) {
        return givenNames.first(form) >= 0;
    }

    public Map<String, byte[]> entries() {
        return Map.of(
                "words.txt", words.source().getBytes(StandardCharsets.UTF_8),
                "given-names", givenNames.toBytes(),
                "family-names", familyNames.toBytes(),
                "nouns", nouns.toBytes(),
                "noun-genders", nounGenders.toBytes(),
                "verbs", verbs.toBytes(),
                "taxonomy", taxonomy.toBytes());
    }

    /** The entries of the components that it has, by their whole names. */
    public Map<String, byte[]> componentEntries() {
        Map<String, byte[]> entries = new HashMap<>();
        if (!clusters.isEmpty()) {
            entries.put(CLUSTERS_ENTRY, clusters.toBytes());
        }
        if (!endings.isEmpty()) {
            entries.put(STEMS_ENTRY, endings.toBytes());
        }
        return entries;
    }

    /** The inverse of {@link #componentEntries}, for a model that lists these components. */
    public Lexicon withComponents(Set<String> components, Function<String, byte[]> entries) {
        return with(components.contains(CLUSTERS)
                        ? WordClusters.read(entries.apply(CLUSTERS_ENTRY))
                        : WordClusters.EMPTY)
                .with(components.contains(STEMS) ? Endings.read(entries.apply(STEMS_ENTRY)) : Endings.NONE);
    }

    /** The inverse of {@link #entries}; throws {@link IllegalArgumentException} on anything else. */
    public static Lexicon read(Function<String, byte[]> entries) {
        return new Lexicon(
                new WordList(new String(entries.apply("words.txt"), StandardCharsets.UTF_8)),
                HashedWordTable.read(entries.apply("given-names")),
                HashedWordTable.read(entries.apply("family-names")),
                HashedWordTable.read(entries.apply("nouns")),
                HashedWordTable.read(entries.apply("noun-genders")),
                HashedWordTable.read(entries.apply("verbs")),
                Taxonomy.read(entries.apply("taxonomy")));
    }
}
