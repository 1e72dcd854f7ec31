package org.arpent.rewrite.edit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.arpent.document.Word;
import org.arpent.language.Lexicon;
import org.arpent.rewrite.grammar.Change;
import org.arpent.rewrite.grammar.Grammar;
import org.arpent.rewrite.grammar.Phrase;
import org.arpent.rewrite.grammar.Words;

/**
 * Spells a name as it should read in place of a pronoun: on one line, with a definite article, without a
 * sentence-initial capital, and with its own pronouns replaced.
 */
record NameSpeller(Words words, Grammar grammar) {
    static final int MOST_CHARACTERS = 100;
    private static final Pattern SPACES = Pattern.compile("[\\s\\v]+");

    /**
     * A proper name in its usual form, with the article that the phrase has. A person's article belongs to the title, and goes
     * if that does: "le docteur Morel", but "Paul Morel". A title that was parted from its article ("le vieux docteur Morel")
     * cannot stand alone.
     */
    Optional<String> spell(Phrase name, String usual, boolean person) {
        String article = words.key(name.first());
        if (person
                && !Capitals.begins(usual)
                && beginsWith(usual, name.first())
                && words.governs(name.first(), "det")) {
            return Optional.empty();
        }
        boolean added = words.isIn("the", name.first())
                && (!person || beginsWith(usual, name.first() + 1))
                && !Lexicon.key(usual).startsWith(article.endsWith("'") ? article : article + " ");
        String text = added
                ? (article.endsWith("'") ? article.replace("'", words.apostrophe()) : article + " ") + usual
                : usual;
        return Optional.of(text).filter(any -> text.length() <= MOST_CHARACTERS);
    }

    private boolean beginsWith(String name, int word) {
        return Lexicon.key(name).startsWith(words.key(word));
    }

    /**
     * A description.
     *
     * @param inner the changes to the pronouns inside it
     */
    Optional<String> spell(Phrase name, List<Change> inner) {
        int start = words.get(name.first()).start();
        int end = words.get(name.last()).end();
        NavigableMap<Integer, Change> changes = new TreeMap<>();
        inner.stream()
                .filter(change -> start <= change.start() && change.end() <= end)
                .forEach(change -> add(change, changes));
        name.conjuncts(words)
                .flatMap(noun -> words.dependents(noun, "det"))
                .filter(article -> article >= name.first() && article < name.last())
                .forEach(article -> grammar.definite(article).ifPresent(change -> add(change, changes)));
        add(words.change(name.first(), name.first(), article(name) + firstWord(name)), changes);
        String text = SPACES.matcher(Change.apply(changes.values(), words.prose()::plain, start, end))
                .replaceAll(" ");
        return text.length() > MOST_CHARACTERS
                        || words.prose().holdsCode(start, end)
                        || text.codePoints().noneMatch(Character::isLetter)
                ? Optional.empty()
                : Optional.of(text);
    }

    /** The article to add before a name that begins with a number: "two men" becomes "the two men". */
    private String article(Phrase name) {
        boolean counted = words.is(name.first(), "nummod") && words.governor(name.first()) == name.head();
        return counted ? words.lists().value("numbered", name.number(words)).orElse("") : "";
    }

    /** The first word by itself: "le" out of "du", and "the" for "The". */
    private String firstWord(Phrase name) {
        int first = name.first();
        Word word = words.get(first);
        String written = words.isFused(first) ? word.form() : words.between(first, first);
        boolean opensSentence = !words.inOneSentence(first - 1, first)
                || (words.isTagged(first - 1, "PUNCT") && !words.key(first - 1).equals(","));
        boolean common = words.isTagged(first, "DET", "PRON", "NUM")
                || (!words.isTagged(first, "PROPN") && !Capitals.begins(word.lemma()));
        return opensSentence && common && Capitals.onlyBegins(written) ? written.toLowerCase(Locale.ROOT) : written;
    }

    private static void add(Change change, NavigableMap<Integer, Change> changes) {
        Map.Entry<Integer, Change> before = changes.lowerEntry(change.end());
        if (before == null || before.getValue().end() <= change.start()) {
            changes.put(change.start(), change);
        }
    }
}
