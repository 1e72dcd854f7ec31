package org.arpent.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.Mention;

/**
 * The words of a mention that can stand in for a pronoun: "Ines Varga" of "Ines Varga (born 1961)".
 *
 * @param last the position of its last word
 * @param proper whether it is a proper name
 */
record ReplacementName(int first, int last, int head, boolean proper) {
    private static final int MAX_WORDS = 12;

    /** In characters, spaces included. A name is read again for each of its pronouns. */
    private static final int MAX_CHARACTERS = 1000;

    /** Nothing for a pronoun, a clause, a quantified phrase, or a mention that cannot be cut down. */
    static Optional<ReplacementName> of(Mention mention, ParsedWords words, ClosedClasses lists) {
        int head = mention.head();
        boolean proper = mention.kind() == Mention.Kind.NAME;
        if (!(proper || mention.kind() == Mention.Kind.NOMINAL)
                || !words.isTagged(head, "NOUN", "PROPN")
                || words.dependents(head, "det", "amod", "nmod:poss")
                        .anyMatch(word -> lists.has("quantifier", words.key(word)))) {
            return Optional.empty();
        }
        int first = mention.span().start();
        while (first < head && isLeadingFunctionWord(first, head, words)) {
            first++;
        }
        ReplacementName name = new ReplacementName(first, last(mention, words, lists), head, proper);
        // A predicate says what someone is, and an apposition adds to a name; neither picks anyone out.
        boolean describes = !proper && (words.governs(head, "cop") || words.is(head, "appos", "xcomp"));
        return !describes && name.isWhole(mention, words) ? Optional.of(name) : Optional.empty();
    }

    IntStream positions() {
        return IntStream.rangeClosed(first, last);
    }

    /** The heads of the things named: several in a coordination. */
    IntStream conjuncts(ParsedWords words) {
        return IntStream.concat(
                IntStream.of(head), words.dependents(head, "conj").filter(word -> word <= last));
    }

    /** {@code Sing}, {@code Plur} or the empty string. */
    String number(ParsedWords words) {
        return conjuncts(words).count() > 1 ? "Plur" : words.get(head).feature("Number");
    }

    /** Whether this says all that another name does, and more: "Ines Varga" beside "Varga". */
    boolean isFullerThan(ReplacementName other, ParsedWords words) {
        List<String> own = positions().mapToObj(word -> words.get(word).form()).toList();
        return last - first > other.last - other.first
                && other.positions()
                        .allMatch(word -> own.contains(words.get(word).form()));
    }

    private static boolean isLeadingFunctionWord(int word, int head, ParsedWords words) {
        return words.isTagged(word, "PUNCT")
                || (words.governor(word) == head && words.is(word, "case", "cc", "mark", "advmod", "discourse"));
    }

    private static int last(Mention mention, ParsedWords words, ClosedClasses lists) {
        int head = mention.head();
        int last = head;
        while (last + 1 < mention.span().end() && last - head <= MAX_WORDS && belongs(last + 1, head, words, lists)) {
            last++;
        }
        while (last > head && !words.isTagged(last, "NOUN", "PROPN", "ADJ", "NUM", "PRON", "X", "SYM")) {
            last--;
        }
        return last;
    }

    /** Whether a word after the head is tied to it only by relations that build names. */
    private static boolean belongs(int word, int head, ParsedWords words, ClosedClasses lists) {
        if (words.isTagged(word, "PUNCT")) {
            return words.key(word).equals(",")
                    ? words.is(words.governor(word), "conj")
                    : words.key(word).matches("[-&/]");
        }
        int at = word;
        for (int steps = 0; at > head && steps < MAX_WORDS; steps++, at = words.governor(at)) {
            boolean ties = words.is(at, "flat", "compound", "fixed", "goeswith", "nummod", "amod", "conj", "appos")
                    || (words.governor(at) != head && words.is(at, "case", "det", "cc", "nmod:poss"))
                    || (words.is(at, "nmod")
                            && words.dependents(at, "case").allMatch(of -> lists.has("of", words.key(of))));
            if (!ties) {
                return false;
            }
        }
        return at == head;
    }

    private boolean isWhole(Mention mention, ParsedWords words) {
        return last - first < MAX_WORDS
                && words.get(last).end() - words.get(first).start() <= MAX_CHARACTERS
                && words.inOneSentence(first, last)
                && positions().allMatch(mention.span()::contains)
                && positions().noneMatch(word -> words.key(word).matches("[()\\[\\]\"“”«»:;]"))
                && words.dependents(head, "conj")
                        .noneMatch(word -> word > last && mention.span().contains(word));
    }
}
