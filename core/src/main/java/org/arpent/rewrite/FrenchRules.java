package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * French rewriting: a possessive becomes "le … de X", an object clitic moves after its verb, and the neighbouring words
 * are elided or contracted again.
 */
record FrenchRules(ParsedWords words, FrenchElision elision) implements RewriteRules {
    private static final ClosedClasses LISTS = new ClosedClasses("fr.txt");

    /** How many words ahead a question mark is looked for. The bound keeps time linear in one huge sentence. */
    private static final int LONGEST_QUESTION = 200;

    private static final Pattern HYPHEN = Pattern.compile("^(-?t)?-");

    private static final Pattern LATER_ARTICLE = Pattern.compile("(,| et) les? ");

    FrenchRules(ParsedWords words) {
        this(words, new FrenchElision(words, LISTS));
    }

    @Override
    public ClosedClasses lists() {
        return LISTS;
    }

    @Override
    public String and() {
        return "et";
    }

    @Override
    public Optional<Change> definite(int article) {
        return words.isFused(article)
                ? Optional.empty()
                : LISTS.value("definite", words.key(article))
                        .map(the -> new Change(
                                words.get(article).start(),
                                words.get(article + 1).start(),
                                elision.before(the, words.key(article + 1))));
    }

    @Override
    public Optional<Change> replace(int pronoun, String text, ReplacementName name) {
        String key = HYPHEN.matcher(words.key(pronoun)).replaceFirst("");
        boolean inverted = !key.equals(words.key(pronoun))
                || (words.isJoined(pronoun) && words.key(pronoun - 1).endsWith("-"));
        if (lacksDeterminer(name)) {
            return Optional.empty();
        }
        if (words.is(pronoun, "nsubj")) {
            if (!LISTS.has("subject", key) || !agrees(key, name)) {
                return Optional.empty();
            }
            return inverted ? invertedSubject(pronoun, text) : inPlace(pronoun, text);
        }
        if (inverted || needsPrepositions(text, name)) {
            return Optional.empty();
        }
        if (LISTS.has("possessive", key) && words.is(pronoun, "det", "nmod:poss")) {
            return possessive(pronoun, text);
        }
        if (LISTS.has("stressed", key) && (words.governs(pronoun, "case") || words.is(pronoun, "conj"))) {
            return inPlace(pronoun, text);
        }
        return words.is(pronoun, "obj", "iobj") ? object(pronoun, text) : Optional.empty();
    }

    @Override
    public Optional<Change> replacePhrase(ReplacementName phrase, String text, ReplacementName name) {
        int first = phrase.first();
        if (!words.is(phrase.head(), "nsubj") && needsPrepositions(text, name)) {
            return Optional.empty();
        }
        // The article of "du groupe" is one token with its preposition.
        return Optional.of(
                words.isFused(first)
                        ? words.change(first, phrase.last(), elision.join(words.key(first - 1), text))
                        : elision.replace(first, phrase.last(), text));
    }

    @Override
    public List<Change> replaceParticipant(int pronoun, String speaker) {
        String key = words.key(pronoun);
        if (LISTS.has("own", key)) {
            return possessive(pronoun, speaker).stream().toList();
        }
        if (LISTS.has("stressed-participant", key) && words.governs(pronoun, "case")) {
            return inPlace(pronoun, speaker).stream().toList();
        }
        if (!LISTS.has("subject-participant", key)
                || !words.is(pronoun, "nsubj")
                || words.governor(pronoun) < pronoun) {
            return List.of();
        }
        List<Change> changes = new ArrayList<>();
        new FrenchVerbs(words, LISTS).agreeWith(pronoun).ifPresent(verbs -> {
            changes.add(elision.replace(pronoun, pronoun, words.isJoined(pronoun + 1) ? speaker + " " : speaker));
            changes.addAll(verbs);
        });
        return changes;
    }

    /** "À" and "de" would have to be said again, and fused, in a list such as "le chat et le chien". */
    private boolean needsPrepositions(String text, ReplacementName name) {
        return name.isCoordination(words) && LATER_ARTICLE.matcher(text).find();
    }

    /** A bare noun, as in "une file de voitures", cannot stand by itself. */
    private boolean lacksDeterminer(ReplacementName name) {
        return !name.proper() && name.positions().noneMatch(word -> words.isTagged(word, "DET", "NUM", "PROPN"));
    }

    /** The verb agrees with the pronoun, so the name must too. Only a common noun's gender is known for sure. */
    private boolean agrees(String pronoun, ReplacementName name) {
        String[] traits = LISTS.value("subject", pronoun).orElseThrow().split(",");
        boolean gendered = !name.proper() && !name.isCoordination(words);
        return RewriteRules.agree(traits[0], name.number(words))
                && (!gendered
                        || RewriteRules.agree(traits[1], words.get(name.head()).feature("Gender")));
    }

    private Optional<Change> inPlace(int pronoun, String text) {
        boolean reinforced = words.key(pronoun + 1).startsWith("-") || LISTS.has("floating", words.key(pronoun + 1));
        return reinforced ? Optional.empty() : Optional.of(elision.replace(pronoun, pronoun, text));
    }

    /** "demanda-t-elle" becomes "demanda Zoé". In a question, an inverted pronoun stays. */
    private Optional<Change> invertedSubject(int pronoun, String text) {
        int verb = words.governor(pronoun);
        boolean reports = verb < pronoun
                && words.isTagged(verb, "VERB")
                && LISTS.has("after-speech", words.key(verb - 1))
                && words.text()
                        .substring(words.get(verb).end(), words.get(pronoun).start())
                        .matches("-?(t-?)?")
                && IntStream.iterate(pronoun, word -> words.inOneSentence(pronoun, word), word -> word + 1)
                        .limit(LONGEST_QUESTION)
                        .noneMatch(word -> words.key(word).equals("?"))
                && !words.governs(verb, "obj", "xcomp");
        return reports
                ? Optional.of(
                        new Change(words.get(verb).end(), words.get(pronoun).end(), " " + text))
                : Optional.empty();
    }

    /** "sa robe rouge" becomes "la robe rouge de Zoé". */
    private Optional<Change> possessive(int pronoun, String text) {
        int noun = words.governor(pronoun);
        int last = noun;
        while (words.governor(last + 1) == noun && words.is(last + 1, "amod") && isBare(last + 1)) {
            last++;
        }
        int end = last;
        String before = words.key(pronoun - 1);
        if (noun <= pronoun
                || !words.isTagged(noun, "NOUN")
                || before.equals("en")
                || LISTS.has("idiom", before + " " + words.key(noun))
                || words.dependents(noun).anyMatch(word -> word > end && mustFollowNoun(word))) {
            return Optional.empty();
        }
        String phrase = words.between(pronoun + 1, last) + " " + elision.join("de", text);
        return article(pronoun, noun).map(the -> elision.replace(pronoun, end, elision.before(the, phrase) + phrase));
    }

    private boolean isBare(int word) {
        return words.dependents(word).findAny().isEmpty();
    }

    /** Whether a dependent cannot be parted from its noun: "sa salle de bain", "son frère Paul", "ses us et coutumes". */
    private boolean mustFollowNoun(int word) {
        if (words.is(word, "conj")) {
            return !words.governs(word, "det");
        }
        return words.is(word, "nmod", "appos", "amod", "flat", "compound", "nummod") && !words.governs(word, "punct");
    }

    private Optional<String> article(int possessive, int noun) {
        String key = words.key(possessive);
        // "Leur" and "votre" have no gender of their own.
        return key.equals("leur") || key.equals("votre")
                ? LISTS.value("article", words.get(noun).feature("Gender"))
                : LISTS.value("possessive", key).or(() -> LISTS.value("own", key));
    }

    /** "ne lui parle pas" becomes "ne parle pas à Zoé". With an auxiliary it stays: the participle may agree with it. */
    private Optional<Change> object(int pronoun, String text) {
        String key = words.key(pronoun);
        int verb = pronoun + 1;
        int last = verb;
        boolean negated = words.dependents(verb).anyMatch(word -> word < verb && LISTS.has("ne", words.key(word)));
        while (negated && LISTS.has("negation", words.key(last + 1)) && words.is(last + 1, "advmod")) {
            last++;
        }
        boolean dative = LISTS.has("dative", key);
        if (!(dative || LISTS.has("accusative", key))
                || words.governor(pronoun) != verb
                || !words.isTagged(verb, "VERB")
                || words.key(last + 1).startsWith("-")
                || LISTS.has("floating", words.key(last + 1))
                || (dative
                        && words.governs(verb, "xcomp")
                        && LISTS.has("causative", words.get(verb).lemma()))) {
            return Optional.empty();
        }
        String object = dative ? elision.join("à", text) : text;
        return Optional.of(elision.replace(pronoun, last, words.between(verb, last) + " " + object));
    }
}
