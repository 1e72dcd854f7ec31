package org.arpent.rewrite.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * French rewriting: a possessive becomes "le … de X", an object clitic moves after its verb, and the neighbouring words
 * are elided or contracted again.
 */
record FrenchGrammar(Words words, FrenchElision elision) implements Grammar {
    /** How many words ahead a question mark is looked for. The bound keeps time linear in one huge sentence. */
    private static final int LONGEST_QUESTION = 200;

    private static final Pattern LATER_ARTICLE = Pattern.compile("(,| et) les? ");

    @Override
    public Optional<Change> definite(int article) {
        return words.isFused(article)
                ? Optional.empty()
                : words.lists()
                        .value("definite", words.key(article))
                        .map(the -> new Change(
                                words.get(article).start(),
                                words.get(article + 1).start(),
                                elision.before(the, words.key(article + 1))));
    }

    @Override
    public Optional<Change> replace(int pronoun, String text, Phrase name) {
        String key = words.key(pronoun).replaceFirst("^t-", "");
        boolean inverted = words.get(pronoun).form().contains("-")
                || (words.isJoined(pronoun) && words.key(pronoun - 1).endsWith("-"));
        if (lacksDeterminer(name)) {
            return Optional.empty();
        }
        if (words.is(pronoun, "nsubj")) {
            if (!words.lists().has("subject", key) || !agrees(key, name) || isImpersonal(key, pronoun)) {
                return Optional.empty();
            }
            return inverted ? invertedSubject(pronoun, text) : inPlace(pronoun, text);
        }
        if (inverted || needsPrepositions(text, name)) {
            return Optional.empty();
        }
        if (words.lists().has("possessive", key) && words.is(pronoun, "det", "nmod:poss")) {
            return possessive(pronoun, text);
        }
        if (words.lists().has("stressed", key) && (words.governs(pronoun, "case") || words.is(pronoun, "conj"))) {
            return inPlace(pronoun, text);
        }
        return words.is(pronoun, "obj", "iobj") ? object(pronoun, text) : Optional.empty();
    }

    @Override
    public Optional<Change> replacePhrase(Phrase phrase, String text, Phrase name) {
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
        if (words.lists().has("own", key)) {
            return possessive(pronoun, speaker).stream().toList();
        }
        if (words.lists().has("stressed-participant", key) && words.governs(pronoun, "case")) {
            return inPlace(pronoun, speaker).stream().toList();
        }
        if (!words.lists().has("subject-participant", key)
                || !words.is(pronoun, "nsubj")
                || words.governor(pronoun) < pronoun) {
            return List.of();
        }
        List<Change> changes = new ArrayList<>();
        new FrenchVerbs(words).agreeWith(pronoun).ifPresent(verbs -> {
            changes.add(elision.replace(pronoun, pronoun, words.isJoined(pronoun + 1) ? speaker + " " : speaker));
            changes.addAll(verbs);
        });
        return changes;
    }

    /** Whether a subject stands for nobody, as in "il va pleuvoir", "il fait froid" and "il est minuit". */
    private boolean isImpersonal(String key, int pronoun) {
        return words.lists().has("empty-subject", key)
                && words.withComplements(words.governor(pronoun))
                        .flatMap(verb -> IntStream.concat(IntStream.of(verb), words.dependents(verb, "cop")))
                        .anyMatch(this::opensImpersonalPhrase);
    }

    private boolean opensImpersonalPhrase(int verb) {
        String lemma = words.get(verb).lemma();
        IntStream completions = words.is(verb, "cop") ? IntStream.of(words.governor(verb)) : words.dependents(verb);
        return words.isIn("impersonal", verb)
                || words.lists().has("impersonal", lemma)
                || completions.anyMatch(word -> words.lists().has("impersonal", lemma + " " + words.key(word)));
    }

    /** "À" and "de" would have to be said again, and fused, in a list such as "le chat et le chien". */
    private boolean needsPrepositions(String text, Phrase name) {
        return name.isCoordination(words) && LATER_ARTICLE.matcher(text).find();
    }

    /** A bare noun, as in "une file de voitures", cannot stand by itself. */
    private boolean lacksDeterminer(Phrase name) {
        return !name.proper() && name.positions().noneMatch(word -> words.isTagged(word, "DET", "NUM", "PROPN"));
    }

    /** The verb agrees with the pronoun, so the name must too. Only a common noun's gender is known for sure. */
    private boolean agrees(String pronoun, Phrase name) {
        String[] traits = words.lists().value("subject", pronoun).orElseThrow().split(",");
        boolean gendered = !name.proper() && !name.isCoordination(words);
        return Grammar.agree(traits[0], name.number(words))
                && (!gendered || Grammar.agree(traits[1], words.get(name.head()).feature("Gender")));
    }

    private Optional<Change> inPlace(int pronoun, String text) {
        boolean reinforced = words.get(pronoun + 1).form().startsWith("-") || words.isIn("floating", pronoun + 1);
        return reinforced ? Optional.empty() : Optional.of(elision.replace(pronoun, pronoun, text));
    }

    /** "demanda-t-elle" becomes "demanda Zoé". In a question, an inverted pronoun stays. */
    private Optional<Change> invertedSubject(int pronoun, String text) {
        int verb = words.governor(pronoun);
        boolean reports = verb < pronoun
                && words.isTagged(verb, "VERB")
                && words.isIn("after-speech", verb - 1)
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
                || words.lists().has("idiom", before + " " + words.key(noun))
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
                ? words.lists().value("article", words.get(noun).feature("Gender"))
                : words.lists().value("possessive", key).or(() -> words.lists().value("own", key));
    }

    /** "ne lui parle pas" becomes "ne parle pas à Zoé". With an auxiliary it stays: the participle may agree with it. */
    private Optional<Change> object(int pronoun, String text) {
        String key = words.key(pronoun);
        int verb = pronoun + 1;
        int last = verb;
        boolean negated = words.dependents(verb).anyMatch(word -> word < verb && words.isIn("ne", word));
        while (negated && words.isIn("negation", last + 1) && words.is(last + 1, "advmod")) {
            last++;
        }
        boolean dative = words.lists().has("dative", key);
        // Only an infinitive follows a preposition, so in "depuis le suicide" an article was taken for a pronoun.
        boolean article = words.isTagged(pronoun - 1, "ADP") && !words.key(verb).matches(".+(r|re|ant)");
        if (article
                || !(dative || words.lists().has("accusative", key))
                || words.governor(pronoun) != verb
                || !words.isTagged(verb, "VERB")
                || words.get(last + 1).form().startsWith("-")
                || words.isIn("floating", last + 1)
                || (dative
                        && words.governs(verb, "xcomp")
                        && words.lists().has("causative", words.get(verb).lemma()))) {
            return Optional.empty();
        }
        String object = dative ? elision.join("à", text) : text;
        return Optional.of(elision.replace(pronoun, last, words.between(verb, last) + " " + object));
    }
}
