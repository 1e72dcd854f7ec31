package org.arpent.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.Mention;

/**
 * The words of a mention that can stand in for a pronoun: "Ines Varga" of "Ines Varga (born 1961)", but all of
 * "employees without a badge".
 *
 * @param last the position of its last word
 * @param proper whether it is a proper name
 * @param restricted whether it ends in a modifier, other than an of-phrase, that narrows it down
 * @param listed whether it is a list of names from several places in the text; the positions are those of the last
 */
record ReplacementName(int first, int last, int head, boolean proper, boolean restricted, boolean listed) {
    private static final int MAX_WORDS = 12;

    /** In characters, spaces included. A name is read again for each of its pronouns. */
    private static final int MAX_CHARACTERS = 1000;

    /** Nothing for a pronoun, a clause, a quantified phrase, or a mention that cannot be cut down. */
    static Optional<ReplacementName> of(Mention mention, ParsedWords words, ClosedClasses lists) {
        int head = mention.head();
        if (!(mention.kind() == Mention.Kind.NAME || mention.kind() == Mention.Kind.NOMINAL)
                || !words.isTagged(head, "NOUN", "PROPN")
                || words.dependents(head, "det", "amod", "nmod:poss")
                        .anyMatch(word -> lists.has("quantifier", words.key(word))
                                || (lists.has("leading", words.key(word))
                                        && word > mention.span().start()))) {
            return Optional.empty();
        }
        boolean proper = mention.kind() == Mention.Kind.NAME;
        int first = mention.span().start();
        while (first < head && (isLeadingFunctionWord(first, head, words) || lists.has("leading", words.key(first)))) {
            first++;
        }
        int core = coreEnd(mention, words, lists);
        // One person or thing that has a name is picked out by it, whatever follows.
        boolean unique = proper && !words.get(head).feature("Number").equals("Plur");
        int last = unique ? core : restrictionEnd(mention, core, words);
        ReplacementName name = new ReplacementName(first, last, head, proper, last > core, false);
        return (proper || name.picksOut(words, lists))
                        && name.isWhole(mention, words, lists)
                        && (unique || !name.mayBeCutShort(words, lists))
                ? Optional.of(name)
                : Optional.empty();
    }

    /** The name "A, B and C", which is proper if they all are. */
    static ReplacementName ofList(List<ReplacementName> names) {
        ReplacementName last = names.get(names.size() - 1);
        return new ReplacementName(
                last.first, last.last, last.head, names.stream().allMatch(ReplacementName::proper), false, true);
    }

    /**
     * A predicate or an apposition mostly says what someone is ("a vet"). It picks them out only if it is definite or
     * restricted ("the vet who came"), and is neither denied nor asked about.
     */
    private boolean picksOut(ParsedWords words, ClosedClasses lists) {
        if (words.governs(head, "cop") || words.is(head, "appos")) {
            return (restricted || lists.has("the", words.key(first)))
                    && !words.isInQuestion(head)
                    && words.dependents(head).noneMatch(word -> lists.has("negation", words.key(word)));
        }
        return !words.is(head, "xcomp") && !(words.is(head, "compound") && first == head);
    }

    IntStream positions() {
        return IntStream.rangeClosed(first, last);
    }

    boolean contains(int word) {
        return first <= word && word <= last;
    }

    /** The heads of the things named: several in a coordination. */
    IntStream conjuncts(ParsedWords words) {
        return IntStream.concat(
                IntStream.of(head), words.dependents(head, "conj").filter(word -> word <= last));
    }

    boolean isCoordination(ParsedWords words) {
        return listed || conjuncts(words).count() > 1;
    }

    /** Whether it has no determiner, owner or number, and so may speak of a whole kind: "employees". */
    boolean isBare(ParsedWords words) {
        return !proper && !words.isTagged(head, "PROPN") && !words.governs(head, "det", "nmod:poss", "nummod");
    }

    /** {@code Sing}, {@code Plur} or the empty string. */
    String number(ParsedWords words) {
        if (isCoordination(words)) {
            return "Plur";
        }
        // A tagger takes "Athens" and "General Motors" for plurals. A name that is one has an article.
        String number = words.get(head).feature("Number");
        return proper && number.equals("Plur") && !restricted && !words.governs(head, "det") ? "" : number;
    }

    /** Whether this is a proper name that says all that another does, and more: "Ines Varga" beside "Varga". */
    boolean isFullerThan(ReplacementName other, ParsedWords words) {
        if (!proper || last - first <= other.last - other.first) {
            return false;
        }
        List<String> own = positions().mapToObj(word -> words.get(word).form()).toList();
        List<String> shorter =
                other.positions().mapToObj(word -> words.get(word).form()).toList();
        // A name grows at its end ("Acme Holdings"), and at its start only as a person's does: not "Upper Austria".
        int opening = words.isTagged(first, "DET") ? first + 1 : first;
        boolean extended = shorter.contains(words.get(opening).form())
                && (shorter.size() == 1 || shorter.contains(words.get(head).form()));
        return own.containsAll(shorter)
                && (extended || words.is(last, "flat"))
                && positions()
                        .anyMatch(word -> words.isTagged(word, "PROPN")
                                && !shorter.contains(words.get(word).form()));
    }

    private static boolean isLeadingFunctionWord(int word, int head, ParsedWords words) {
        return words.isTagged(word, "PUNCT")
                || (words.governor(word) == head && words.is(word, "case", "cc", "mark", "advmod", "discourse"));
    }

    private static int coreEnd(Mention mention, ParsedWords words, ClosedClasses lists) {
        int head = mention.head();
        int last = head;
        while (last + 1 < mention.span().end() && last - head <= MAX_WORDS && belongs(last + 1, head, words, lists)) {
            last++;
        }
        while (last > head && !words.isTagged(last, "NOUN", "PROPN", "ADJ", "NUM", "X", "SYM")) {
            last--;
        }
        return last;
    }

    /** What follows the core of a mention narrows it down, unless punctuation sets it off. */
    private static int restrictionEnd(Mention mention, int core, ParsedWords words) {
        int last = mention.span().end() - 1;
        while (last > core && (words.isTagged(last, "PUNCT") || words.isGenitiveMark(last))) {
            last--;
        }
        return words.key(core + 1).matches("[,(\\[—–:;]|--") ? core : last;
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
                    || (words.is(at, "nmod") && isComplement(at, head, words, lists));
            if (!ties) {
                return false;
            }
        }
        return at == head;
    }

    /**
     * "Of" builds any name, and "for" that of an institution: "the Centre for Tropical Medicine". A given name and a
     * surname need neither.
     */
    private static boolean isComplement(int noun, int head, ParsedWords words, ClosedClasses lists) {
        boolean proper = words.isTagged(head, "PROPN");
        String links = proper && words.isTagged(noun, "PROPN") && words.governs(head, "det") ? "in-name" : "of";
        return !(proper && words.governs(head, "flat") && !words.governs(head, "det") && words.governs(noun, "case"))
                && words.dependents(noun, "case").allMatch(of -> lists.has(links, words.key(of)));
    }

    /** Whether a word shows that the parser has run two phrases together, or that the speaker broke off. */
    private boolean isStray(int word, ParsedWords words, ClosedClasses lists) {
        boolean opensAnother = word > first
                && words.isTagged(word - 1, "NOUN", "PROPN")
                && ((word < head && words.isTagged(word, "DET")) || lists.has("honorific", words.key(word)));
        // In "a contributor reviews", a verb was taken for a plural noun.
        boolean disagrees = words.governor(word) == head
                && lists.has("one", words.key(word))
                && words.get(head).feature("Number").equals("Plur")
                && !words.governs(head, "nummod")
                && !lists.has("amount", words.key(word + 1));
        boolean brokenOff = words.key(word).equals("-") && words.isJoined(word) && !words.isJoined(word + 1);
        return opensAnother || disagrees || brokenOff || words.key(word).matches(".*\\p{L}-|[()\\[\\]\"“”«»:;]");
    }

    /** A run of words in capitals is a headline, whose parse says little. */
    private boolean isHeadline(ParsedWords words) {
        return positions()
                        .filter(word -> words.get(word).form().matches("\\p{Lu}{2,}"))
                        .count()
                > 3;
    }

    private boolean isWhole(Mention mention, ParsedWords words, ClosedClasses lists) {
        return last - first < MAX_WORDS
                && words.get(last).end() - words.get(first).start() <= MAX_CHARACTERS
                && words.inOneSentence(first, last)
                && !isHeadline(words)
                && positions().allMatch(mention.span()::contains)
                && positions().noneMatch(word -> isStray(word, words, lists))
                && !(restricted && positions().anyMatch(word -> words.key(word).matches("[,—–]|--")))
                && words.dependents(head, "conj")
                        .noneMatch(word -> word > last && mention.span().contains(word));
    }

    /**
     * Whether a restriction may lie outside the mention. A relative word always opens one. So does a preposition between
     * a subject and its verb, and after a bare noun it is too likely to.
     */
    private boolean mayBeCutShort(ParsedWords words, ClosedClasses lists) {
        int next = last + 1;
        boolean beforeVerb = words.is(head, "nsubj") && words.governor(head) > next;
        // "My mother" needs no narrowing down.
        boolean owned = words.governs(head, "nmod:poss") && number(words).equals("Sing");
        return !owned
                && words.inOneSentence(last, next)
                && (lists.has("relative", words.key(next))
                        || (words.isTagged(next, "ADP") && (beforeVerb || isBare(words)))
                        || (!words.isTagged(next, "PUNCT")
                                && words.dependents(head, "acl").anyMatch(clause -> clause > last)));
    }
}
