package org.arpent.language;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Hash;

/**
 * Words sorted into classes. Immutable. Each line of the source is a comment that begins with {@code #}, or reads
 * {@code class traits: words}:
 *
 * <pre>
 * pronoun 3 Sing Fem: she her hers herself
 * contraction: 'll=will 're=are
 * filler: you_know i_mean
 * title Masc: mr. mister
 * </pre>
 *
 * <p>Words are written as their {@link Lexicon#key}. After {@code =} comes a word's value, an underscore stands for a
 * space, and an abbreviation is found with or without its full stop.
 */
public final class WordList {
    public static final WordList EMPTY = new WordList("");

    private final String source;
    private final FeatureIndex index = new FeatureIndex();
    /** For each word of each class, what each of its lines says. */
    private final List<List<Entry>> entries = new ArrayList<>();

    private final Map<String, Set<String>> classes = new HashMap<>();

    /** The classes that features read, which a line names in lower case. */
    public enum WordClass {
        /** Personal pronouns and possessives, by form. A line holds the forms that can refer to one entity. */
        PRONOUN,
        /** Words that go before a name without being part of it, by form. */
        TITLE,
        /** Nouns that fix the sex of a person, by lemma. */
        PERSON,
        /** Verbs that introduce a quotation, by lemma. */
        SPEECH,
        /** Pronouns that can be an empty subject, by form. */
        EXPLETIVE,
        /** Verbs that take an empty subject, by lemma; with the trait {@code Clausal}, only before a clause. */
        IMPERSONAL;

        private final String label = name().toLowerCase(Locale.ROOT);
    }

    /**
     * What a line says of one of its words.
     *
     * @param first the line's first word, which stands for them all: "she" for "hers"
     * @param value what follows the word's {@code =}, or else the word
     */
    public record Entry(String first, Set<String> traits, String value) {
        /** What is said of a word that is not listed. */
        public static final Entry NONE = new Entry("", Set.of(), "");

        public boolean isListed() {
            return !first.isEmpty();
        }

        /** The hash of the line's first word. */
        public int family() {
            return Hash.of(first);
        }

        public Gender gender() {
            String value = traits.contains("Masc") ? "Masc" : traits.contains("Fem") ? "Fem" : "Neut";
            return traits.contains(value) ? Gender.of(value) : Gender.UNKNOWN;
        }
    }

    /** Throws {@link IllegalArgumentException} if a line has no colon. */
    public WordList(String source) {
        this.source = source;
        source.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(this::readLine);
    }

    private void readLine(String line) {
        String[] halves = line.split(": ", 2);
        if (halves.length < 2) {
            throw new IllegalArgumentException("a line of the word list has no colon: " + line);
        }
        List<String> labels = List.of(halves[0].split(" ", -1));
        String wordClass = labels.get(0);
        Set<String> traits = Set.copyOf(labels.subList(1, labels.size()));
        String first = "";
        for (String item : halves[1].split(" ")) {
            String[] wordAndValue = item.replace('_', ' ').split("=", 2);
            String word = wordAndValue[0];
            first = first.isEmpty() ? word : first;
            Entry entry = new Entry(first, traits, wordAndValue[wordAndValue.length - 1]);
            classes.computeIfAbsent(wordClass, any -> new LinkedHashSet<>()).add(word);
            add(wordClass, word, entry);
            if (word.length() > 1 && word.endsWith(".") && Character.isLetter(word.charAt(0))) {
                add(wordClass, word.substring(0, word.length() - 1), entry);
            }
        }
    }

    private void add(String wordClass, String word, Entry entry) {
        int number = index.add(Hash.of(word) + wordClass.hashCode());
        if (number == entries.size()) {
            entries.add(new ArrayList<>(1));
        }
        entries.get(number).add(entry);
    }

    /** Looks up the word with this {@link Hash}, such as a form or a lemma of a parse. */
    public Entry get(WordClass wordClass, int word) {
        return get(wordClass.label, word);
    }

    /** The same for any class. Of a word that stands on several lines, the last counts. */
    public Entry get(String wordClass, int word) {
        int number = index.find(word + wordClass.hashCode());
        return number < 0
                ? Entry.NONE
                : entries.get(number).get(entries.get(number).size() - 1);
    }

    public Entry get(String wordClass, String key) {
        return get(wordClass, Hash.of(key));
    }

    public boolean has(String wordClass, int word) {
        return get(wordClass, word).isListed();
    }

    public boolean has(String wordClass, String key) {
        return get(wordClass, key).isListed();
    }

    /** The value of a word, if the class has it. */
    public Optional<String> value(String wordClass, String key) {
        return Optional.of(get(wordClass, key)).filter(Entry::isListed).map(Entry::value);
    }

    /** What each line of a class says of a word, as when "Harry" is short for both "Harold" and "Henry". */
    public List<Entry> all(String wordClass, String key) {
        int number = index.find(Hash.of(key) + wordClass.hashCode());
        return number < 0 ? List.of() : Collections.unmodifiableList(entries.get(number));
    }

    /** The words of a class, as they are written and in that order. */
    public Set<String> words(String wordClass) {
        return Collections.unmodifiableSet(classes.getOrDefault(wordClass, Set.of()));
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    String source() {
        return source;
    }
}
