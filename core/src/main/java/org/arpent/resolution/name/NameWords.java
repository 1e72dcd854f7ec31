package org.arpent.resolution.name;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.arpent.language.Gender;
import org.arpent.language.Language;
import org.arpent.language.WordList;

/**
 * What a language's names are made of: titles, particles and nicknames. Words are looked up by their {@link
 * org.arpent.language.Lexicon#key}.
 */
public record NameWords(WordList titles, WordList names) {
    /**
     * A word before a person's name.
     *
     * @param spelling the first of its spellings, so that "Mr." and "Mister" are equal
     * @param lower whether it is a title even without a capital
     * @param relational whether a name after "de" is someone else's, as in "la mère de Pauline"
     * @param rank whether it stands in place of "Mr.", as "Sir" and "Major" do
     */
    record Title(
            String spelling,
            Gender gender,
            boolean married,
            boolean unmarried,
            boolean lower,
            boolean relational,
            boolean rank) {
        static final Title NONE = new Title("", Gender.UNKNOWN, false, false, false, false, false);

        boolean exists() {
            return !spelling.isEmpty();
        }
    }

    public static NameWords of(Language language) {
        return new NameWords(language.words("titles"), language.words("names"));
    }

    static String withoutStop(String key) {
        return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
    }

    Title title(String key) {
        WordList.Entry entry = titles.get("title", withoutStop(key));
        Set<String> traits = entry.traits();
        return !entry.isListed()
                ? Title.NONE
                : new Title(
                        entry.first(),
                        entry.gender(),
                        traits.contains("Married"),
                        traits.contains("Unmarried"),
                        traits.contains("Lower"),
                        traits.contains("Relational"),
                        traits.contains("Rank"));
    }

    /** Whether a title names a post or a rank, which its holder may lose: "President", but not "Mrs." or "Sir". */
    boolean isOffice(String key) {
        WordList.Entry entry = titles.get("title", withoutStop(key));
        return entry.isListed()
                && (entry.gender() == Gender.UNKNOWN || entry.traits().contains("Office"));
    }

    /** The first spelling of a word such as "Jr.", or the empty string. */
    String suffix(String key) {
        return names.get("suffix", withoutStop(key)).first();
    }

    /** The given names that a word is, or is short for. */
    Set<String> formalNames(String key) {
        List<WordList.Entry> lines = names.all("nickname", key);
        return lines.isEmpty()
                ? Set.of()
                : lines.stream().map(WordList.Entry::first).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Such as "née" or "alias". */
    boolean introducesAlias(String key) {
        return names.has("alias", key);
    }

    /** Such as "now" or "became". */
    boolean introducesMarriedName(String key) {
        return names.has("married", key);
    }

    /** Whether two given names may be one: "Lizzy" and "Elizabeth", or "Lizzy" and "Eliza". */
    boolean isOneGivenName(String a, String b) {
        return a.equals(b) || !Collections.disjoint(formalNames(a), formalNames(b));
    }

    /** The words under which to file a given name, so that all that {@linkplain #isOneGivenName may be it} share one. */
    Set<String> givenNameKeys(String key) {
        Set<String> formal = formalNames(key);
        return formal.isEmpty() ? Set.of(key) : formal;
    }

    /** 1 for a word such as "father" or "old", -1 for "son" or "junior", else 0. */
    int generation(String key) {
        return names.has("elder", withoutStop(key)) ? 1 : names.has("younger", withoutStop(key)) ? -1 : 0;
    }

    boolean isSaint(String key) {
        return names.has("saint", withoutStop(key));
    }

    boolean isParticle(String key) {
        return names.has("particle", key);
    }

    /** Whether the word only says what a firm does, as "Motors" and "Airlines" do. */
    boolean namesTrade(String key) {
        return names.has("trade", key);
    }

    /** Whether the word may stand inside a thing's name without a capital, as "of" may. */
    boolean linksName(String key) {
        return names.has("link", key);
    }

    /** Such as "in" and "since", which seldom go with a person. */
    boolean precedesDate(String key) {
        return names.has("dating", key);
    }

    boolean endsCompany(String key) {
        return names.has("company", key.replace(".", ""));
    }

    /** Whether a speaker may give their own name by this word. */
    public boolean introducesName(String key) {
        return names.has("naming", key);
    }

    /** Whether the word is a title, such as "Mr." or "madame". */
    public boolean isTitle(String key) {
        return titles.has("title", withoutStop(key));
    }
}
