package org.arpent.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Hash;
import org.arpent.support.io.Resources;

/**
 * A language's closed classes. Each line of the source reads {@code class traits: words}, where the traits are
 * values of UD features such as {@code 3 Sing Fem}.
 */
public final class WordList {
    public static final WordList EMPTY = new WordList("");

    private final String source;
    private final FeatureIndex index = new FeatureIndex();
    private final List<Entry> entries = new ArrayList<>();

    /** The classes that a line can name, in lower case. */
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
        IMPERSONAL
    }

    /**
     * What a line says of its words.
     *
     * @param family the hash of the line's first word
     */
    public record Entry(int family, Set<String> traits) {
        /** What is said of a word that is not listed. */
        public static final Entry NONE = new Entry(0, Set.of());

        public boolean isListed() {
            return family != 0;
        }

        public Gender gender() {
            String value = traits.contains("Masc") ? "Masc" : traits.contains("Fem") ? "Fem" : "Neut";
            return traits.contains(value) ? Gender.of(value) : Gender.UNKNOWN;
        }
    }

    WordList(String source) {
        this.source = source;
        source.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(this::add);
    }

    /** The list that comes with the library, or an empty one. */
    public static WordList of(String language) {
        String name = language + ".txt";
        return WordList.class.getResource(name) == null ? EMPTY : new WordList(Resources.text(WordList.class, name));
    }

    private void add(String line) {
        String[] halves = line.split(": ", 2);
        if (halves.length < 2) {
            throw new IllegalArgumentException("a line of the word list has no colon: " + line);
        }
        List<String> labels = List.of(halves[0].split(" ", -1));
        WordClass wordClass = WordClass.valueOf(labels.get(0).toUpperCase(Locale.ROOT));
        String[] words = halves[1].split(" ", -1);
        Entry entry = new Entry(Hash.of(words[0]), Set.copyOf(labels.subList(1, labels.size())));
        for (String word : words) {
            int number = index.add(Hash.of(word) + wordClass.ordinal());
            if (number == entries.size()) {
                entries.add(entry);
            } else {
                entries.set(number, entry);
            }
        }
    }

    /** Looks up the word with this {@link Hash}. */
    public Entry get(WordClass wordClass, int word) {
        int number = index.find(word + wordClass.ordinal());
        return number < 0 ? Entry.NONE : entries.get(number);
    }

    String source() {
        return source;
    }
}
