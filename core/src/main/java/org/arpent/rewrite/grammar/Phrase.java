package org.arpent.rewrite.grammar;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.document.Span;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.EntityType;

/**
 * The words of a mention that can stand in for a pronoun: "Ines Varga" of "the painter Ines Varga (born 1961)", but all of
 * "employees without a badge".
 *
 * @param last the position of its last word
 * @param proper whether it is a proper name
 * @param restricted whether it ends in a modifier, other than an of-phrase, that narrows it down
 * @param listed whether it is a list of names from several places in the text; the positions are those of the last
 */
public record Phrase(int first, int last, int head, boolean proper, boolean restricted, boolean listed) {
    private static final int MAX_WORDS = 12;

    /** In characters, spaces included. A name is read again for each of its pronouns. */
    private static final int MAX_CHARACTERS = 1000;

    /**
     * A proper name, with its article. A person's loses what comes before it, which may not hold elsewhere: "the late". There
     * is none for a thing that is narrowed down: "northern Italy" is not Italy.
     *
     * @param name the words of the name within the mention
     */
    public static Optional<Phrase> ofName(CandidateMention mention, Span name, Words words) {
        boolean article = name.start() > mention.span().start() && words.isIn("the", name.start() - 1);
        int first = article ? name.start() - 1 : name.start();
        int head = name.contains(mention.head()) ? mention.head() : name.start();
        return mention.type() == EntityType.PERSON || first <= start(mention, words)
                ? Optional.of(new Phrase(first, name.end() - 1, head, true, false, false))
                : Optional.empty();
    }

    /** Nothing for a pronoun, a clause, a quantified phrase, or a mention that cannot be cut down. */
    public static Optional<Phrase> ofDescription(CandidateMention mention, Words words) {
        int head = mention.head();
        if (!words.isTagged(head, "NOUN", "PROPN")
                || words.dependents(head, "det", "amod", "nmod:poss")
                        .anyMatch(word -> words.isIn("quantifier", word)
                                || (words.isIn("leading", word)
                                        && word > mention.span().start()))) {
            return Optional.empty();
        }
        int core = coreEnd(mention, words);
        int last = restrictionEnd(mention, core, words);
        Phrase phrase = new Phrase(start(mention, words), last, head, false, last > core, false);
        if (mention.type() == EntityType.PERSON && phrase.isWhole(mention, words)) {
            Optional<Phrase> name = phrase.closingName(core, words);
            if (name.isPresent()) {
                return name;
            }
        }
        return phrase.picksOut(words) && phrase.isWhole(mention, words) && !phrase.mayBeCutShort(words)
                ? Optional.of(phrase)
                : Optional.empty();
    }

    /** The name that ends a description, whose other words may not hold elsewhere: "l'ancien député Paul Morel". */
    private Optional<Phrase> closingName(int end, Words words) {
        return words.dependents(head, "appos")
                .filter(name -> name > head && name <= end && words.isTagged(name, "PROPN"))
                .filter(name -> !isCoordination(words) && !words.governs(name, "conj"))
                .filter(name -> words.dependents(name).allMatch(word -> word > name))
                .mapToObj(name -> new Phrase(name, end, name, true, false, false))
                .findFirst();
    }

    /** The name "A, B and C", which is proper if they all are. */
    public static Phrase ofList(List<Phrase> names) {
        Phrase last = names.get(names.size() - 1);
        return new Phrase(last.first, last.last, last.head, names.stream().allMatch(Phrase::proper), false, true);
    }

    private static int start(CandidateMention mention, Words words) {
        int first = mention.span().start();
        while (first < mention.head()
                && (isLeadingFunctionWord(first, mention.head(), words) || words.isIn("leading", first))) {
            first++;
        }
        return first;
    }

    /**
     * A predicate or an apposition mostly says what someone is ("a vet"). It picks them out only if it is definite or
     * restricted ("the vet who came"), and is neither denied nor asked about.
     */
    private boolean picksOut(Words words) {
        if (words.governs(head, "cop") || words.is(head, "appos")) {
            return (restricted || words.isIn("the", first))
                    && !words.isInQuestion(head)
                    && words.dependents(head).noneMatch(word -> words.isIn("negation", word));
        }
        return !words.is(head, "xcomp") && !(words.is(head, "compound") && first == head);
    }

    public IntStream positions() {
        return IntStream.rangeClosed(first, last);
    }

    public boolean contains(int word) {
        return first <= word && word <= last;
    }

    /** The heads of the things named: several in a coordination. */
    public IntStream conjuncts(Words words) {
        return IntStream.concat(
                IntStream.of(head), words.dependents(head, "conj").filter(word -> word <= last));
    }

    public boolean isCoordination(Words words) {
        return listed || conjuncts(words).count() > 1;
    }

    /** Whether it has no determiner, owner or number, and so may speak of a whole kind: "employees". */
    public boolean isBare(Words words) {
        return !proper && !words.isTagged(head, "PROPN") && !words.governs(head, "det", "nmod:poss", "nummod");
    }

    /** {@code Sing}, {@code Plur} or the empty string. */
    public String number(Words words) {
        if (isCoordination(words)) {
            return "Plur";
        }
        // A tagger takes "Athens" and "General Motors" for plurals. A name that is one has an article.
        String number = words.get(head).feature("Number");
        return proper && number.equals("Plur") && !restricted && !words.governs(head, "det") ? "" : number;
    }

    private static boolean isLeadingFunctionWord(int word, int head, Words words) {
        return words.isTagged(word, "PUNCT", "SCONJ")
                || (words.governor(word) == head && words.is(word, "case", "cc", "mark", "advmod", "discourse"));
    }

    private static int coreEnd(CandidateMention mention, Words words) {
        int head = mention.head();
        int last = head;
        while (last + 1 < mention.span().end() && last - head <= MAX_WORDS && belongs(last + 1, head, words)) {
            last++;
        }
        while (last > head && !words.isTagged(last, "NOUN", "PROPN", "ADJ", "NUM", "X", "SYM")) {
            last--;
        }
        return last;
    }

    /** What follows the core of a mention narrows it down, unless punctuation sets it off. */
    private static int restrictionEnd(CandidateMention mention, int core, Words words) {
        int last = mention.span().end() - 1;
        while (last > core && (words.isTagged(last, "PUNCT") || words.isGenitiveMark(last))) {
            last--;
        }
        return words.key(core + 1).matches("[,(\\[—–:;]") ? core : last;
    }

    /** Whether a word after the head is tied to it only by relations that build names. */
    private static boolean belongs(int word, int head, Words words) {
        if (words.isTagged(word, "PUNCT")) {
            return words.key(word).equals(",")
                    ? words.is(words.governor(word), "conj")
                    : words.key(word).matches("[-&/]");
        }
        int at = word;
        for (int steps = 0; at > head && steps < MAX_WORDS; steps++, at = words.governor(at)) {
            boolean ties = words.is(at, "flat", "compound", "fixed", "goeswith", "nummod", "amod", "conj", "appos")
                    || (words.governor(at) != head && words.is(at, "case", "det", "cc", "nmod:poss"))
                    || (words.is(at, "nmod") && words.dependents(at, "case").allMatch(of -> words.isIn("of", of)));
            if (!ties) {
                return false;
            }
        }
        return at == head;
    }

    /** Whether a word shows that the parser has run two phrases together, or that the speaker broke off. */
    private boolean isStray(int word, Words words) {
        boolean opensAnother =
                word > first && word < head && words.isTagged(word - 1, "NOUN", "PROPN") && words.isTagged(word, "DET");
        // In "a contributor reviews", a verb was taken for a plural noun.
        boolean disagrees = words.governor(word) == head
                && words.isIn("one", word)
                && words.get(head).feature("Number").equals("Plur")
                && !words.governs(head, "nummod")
                && !words.isIn("amount", word + 1);
        boolean brokenOff = words.key(word).equals("-") && words.isJoined(word) && !words.isJoined(word + 1);
        return opensAnother || disagrees || brokenOff || words.key(word).matches(".*\\p{L}-|[()\\[\\]\"“”«»:;]");
    }

    /** A run of words in capitals is a headline, whose parse says little. */
    private boolean isHeadline(Words words) {
        return positions()
                        .filter(word -> words.get(word).form().matches("\\p{Lu}{2,}"))
                        .count()
                > 3;
    }

    private boolean isWhole(CandidateMention mention, Words words) {
        return last - first < MAX_WORDS
                && words.get(last).end() - words.get(first).start() <= MAX_CHARACTERS
                && words.inOneSentence(first, last)
                && !isHeadline(words)
                && positions().allMatch(mention.span()::contains)
                && positions().noneMatch(word -> isStray(word, words))
                && !(restricted && positions().anyMatch(word -> words.key(word).matches("[,—–]")))
                && words.dependents(head, "conj")
                        .noneMatch(word -> word > last && mention.span().contains(word));
    }

    /**
     * Whether a restriction may lie outside the mention. A relative word always opens one. So does a preposition between
     * a subject and its verb, and after a bare noun it is too likely to.
     */
    private boolean mayBeCutShort(Words words) {
        int next = last + 1;
        boolean beforeVerb = words.is(head, "nsubj") && words.governor(head) > next;
        // "My mother" needs no narrowing down.
        boolean owned = words.governs(head, "nmod:poss") && number(words).equals("Sing");
        return !owned
                && words.inOneSentence(last, next)
                && (words.isIn("relative", next)
                        || (words.isTagged(next, "ADP") && (beforeVerb || isBare(words)))
                        || (!words.isTagged(next, "PUNCT")
                                && words.dependents(head, "acl").anyMatch(clause -> clause > last)));
    }
}
