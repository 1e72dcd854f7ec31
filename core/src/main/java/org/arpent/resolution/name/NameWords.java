package org.arpent.resolution.name;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.arpent.language.Gender;
import org.arpent.support.io.Resources;

/**
 * What a language's names are made of: titles, particles and nicknames. Each line of the source reads {@code class
 * traits: words}. Words are looked up by their {@link org.arpent.language.Lexicon#key}. Immutable.
 */
public final class NameWords {
    public static final NameWords EMPTY = new NameWords("");

    private final String source;
    private final Map<String, Title> titles = new HashMap<>();
    private final Map<String, String> suffixes = new HashMap<>();
    private final Map<String, Set<String>> formalNames = new HashMap<>();
    private final Map<String, Set<String>> classes = new HashMap<>();

    /**
     * A word before a person's name.
     *
     * @param spelling the first of its spellings, so that "Mr." and "Mister" are equal
     * @param lower whether it is a title even without a capital
     * @param relational whether a name after "de" is someone else's, as in "la mère de Pauline"
     */
    record Title(
            String spelling, Gender gender, boolean married, boolean unmarried, boolean lower, boolean relational) {
        static final Title NONE = new Title("", Gender.UNKNOWN, false, false, false, false);

        boolean exists() {
            return !spelling.isEmpty();
        }
    }

    /** Throws {@link IllegalArgumentException} if a line has no colon. */
    public NameWords(String source) {
        this.source = source;
        source.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(this::add);
    }

    /** The list that comes with the library, or an empty one. */
    public static NameWords of(String language) {
        String name = language + ".txt";
        return NameWords.class.getResource(name) == null ? EMPTY : new NameWords(Resources.text(NameWords.class, name));
    }

    private void add(String line) {
        String[] halves = line.split(": ", 2);
        if (halves.length < 2) {
            throw new IllegalArgumentException("a line of the words of names has no colon: " + line);
        }
        List<String> labels = List.of(halves[0].split(" ", -1));
        List<String> words = List.of(halves[1].split(" ", -1));
        Gender gender = Gender.of(labels.contains("Masc") ? "Masc" : labels.contains("Fem") ? "Fem" : "");
        Title title = new Title(
                words.get(0),
                gender,
                labels.contains("Married"),
                labels.contains("Unmarried"),
                labels.contains("Lower"),
                labels.contains("Relational"));
        for (String word : words) {
            switch (labels.get(0)) {
                case "title" -> titles.put(word, title);
                case "suffix" -> suffixes.put(word, words.get(0));
                case "nickname" ->
                    formalNames.computeIfAbsent(word, any -> new TreeSet<>()).add(words.get(0));
                default ->
                    classes.computeIfAbsent(labels.get(0), any -> new HashSet<>())
                            .add(word);
            }
        }
    }

    public String source() {
        return source;
    }

    static String withoutStop(String key) {
        return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
    }

    Title title(String key) {
        return titles.getOrDefault(withoutStop(key), Title.NONE);
    }

    /** The first spelling of a word such as "Jr.", or the empty string. */
    String suffix(String key) {
        return suffixes.getOrDefault(withoutStop(key), "");
    }

    /** The given names that a word is, or is short for. */
    Set<String> formalNames(String key) {
        return formalNames.getOrDefault(key, Set.of());
    }

    boolean isParticle(String key) {
        return is("particle", key);
    }

    boolean endsCompany(String key) {
        return is("company", key.replace(".", ""));
    }

    boolean precedesPlace(String key) {
        return is("place", key);
    }

    /** Whether a speaker may give their own name by this word. */
    public boolean introducesName(String key) {
        return is("naming", key);
    }

    /** Whether the word is a title, such as "Mr." or "madame". */
    public boolean isTitle(String key) {
        return title(key).exists();
    }

    private boolean is(String wordClass, String key) {
        return classes.getOrDefault(wordClass, Set.of()).contains(key);
    }
}
