package org.arpent.rewrite.grammar;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** French elision and contraction: que + Anne is "qu'Anne", and de + le roi is "du roi". */
record FrenchElision(Words words) {
    private static final Pattern VOWEL = Pattern.compile("[aeiouæœ]|y[^aeiou]|yeux");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    /** A word as it is written before some text, with its space or apostrophe. */
    String before(String word, String next) {
        return words.lists()
                .value("elided", word)
                .filter(elided -> elides(next))
                .map(elided -> elided + words.apostrophe())
                .orElse(word + " ");
    }

    /** A word and the noun phrase after it. */
    String join(String word, String phrase) {
        String article = phrase.substring(0, phrase.indexOf(' ') + 1);
        return words.lists()
                .value("contracted", word + " " + article.strip())
                .map(contracted -> contracted + " " + phrase.substring(article.length()))
                .orElseGet(() -> before(word, phrase) + phrase);
    }

    /** Puts a phrase in place of some words, and takes in the word before them if that must change. */
    Change replace(int first, int last, String phrase) {
        String previous = words.key(first - 1);
        String joined = join(words.lists().value("full", previous).orElse(previous), phrase);
        String unchanged = previous + (previous.endsWith("'") ? "" : " ") + phrase;
        boolean same = joined.replace('’', '\'').equals(unchanged.replace('’', '\''));
        return same || !words.inOneSentence(first - 1, first) || words.isFused(first - 1)
                ? words.change(first, last, phrase)
                : words.change(first - 1, last, joined);
    }

    /** Before a vowel or a mute h. A name's h counts as aspirated, since "de Henri" is as right as "de Hugo". */
    private boolean elides(String next) {
        String plain =
                ACCENTS.matcher(Normalizer.normalize(next, Normalizer.Form.NFD)).replaceAll("");
        String lower = plain.toLowerCase(Locale.ROOT);
        boolean aspirated = IntStream.rangeClosed(1, lower.length())
                .anyMatch(length -> words.lists().has("aspirated", lower.substring(0, length)));
        return !aspirated && (plain.startsWith("h") || VOWEL.matcher(lower).lookingAt());
    }
}
