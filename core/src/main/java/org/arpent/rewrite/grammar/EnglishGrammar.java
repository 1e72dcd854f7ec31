package org.arpent.rewrite.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.document.Word;
import org.arpent.language.Lexicon;

/** English rewriting: a possessive takes 's, and a contracted verb is written out ("she's" becomes "Lea is"). */
record EnglishGrammar(Words words) implements Grammar {
    @Override
    public Optional<Change> definite(int article) {
        // "A few", "a lot of" and the like are not articles.
        return words.lists()
                .value("definite", words.key(article))
                .filter(the -> !words.isIn("amount", article + 1))
                .map(the -> words.change(article, article, the));
    }

    @Override
    public Optional<Change> replace(int pronoun, String text, Phrase name) {
        String key = words.key(pronoun);
        boolean possessive = words.lists().has("possessive", key);
        boolean personal = words.lists().has("personal", key);
        if (possessive && personal) {
            // "Her" is either, so the tagger and the parser must agree.
            Word word = words.get(pronoun);
            possessive = words.is(pronoun, "nmod:poss", "det");
            if (!word.feats().isEmpty() && possessive != word.feature("Poss").equals("Yes")) {
                return Optional.empty();
            }
            if (mayBeObjectOrOwner(pronoun, possessive)) {
                return Optional.empty();
            }
        }
        if (isInCompound(pronoun)) {
            return Optional.empty();
        }
        if (possessive) {
            return name.restricted() || isInIdiom(pronoun)
                    ? Optional.empty()
                    : Optional.of(words.change(pronoun, pronoun, genitive(bound(pronoun, text, name), name)));
        }
        return personal && canBeReplaced(pronoun, name) && !mayBeDummy(pronoun)
                ? withVerb(pronoun, bound(pronoun, text, name))
                : Optional.empty();
    }

    /** "Guests must show their passes" speaks of the same guests twice, which "guests' passes" would not. */
    private String bound(int pronoun, String text, Phrase name) {
        boolean kind = name.isBare(words) && name.number(words).equals("Plur");
        return kind && words.inOneSentence(name.head(), pronoun) ? "the " + text : text;
    }

    /** Whether "it" may only hold the place of a clause: "it is hard to say", "it was Lea who left", "made it clear that". */
    private boolean mayBeDummy(int pronoun) {
        if (!words.key(pronoun).equals("it")) {
            return false;
        }
        int verb = words.governor(pronoun);
        boolean linking = words.is(pronoun, "nsubj")
                ? words.governs(verb, "cop")
                        || words.lists().has("seem", words.get(verb).lemma())
                : words.dependents(verb, "xcomp").anyMatch(word -> words.isTagged(word, "ADJ"));
        boolean clause = IntStream.concat(IntStream.of(verb), words.dependents(verb, "xcomp"))
                .flatMap(words::dependents)
                .anyMatch(word -> word > verb && isClause(word));
        return (linking && clause)
                || words.lists().has("formula", words.key(pronoun - 1) + " it")
                || words.lists().has("formula", words.key(pronoun - 1) + " it " + words.key(pronoun + 1));
    }

    private boolean isClause(int word) {
        return words.is(word, "csubj", "ccomp", "acl:relcl", "advcl:relcl")
                || (words.is(word, "advcl", "acl", "xcomp")
                        && words.dependents(word, "mark").anyMatch(mark -> words.isIn("that", mark)));
    }

    @Override
    public Optional<Change> replacePhrase(Phrase phrase, String text, Phrase name) {
        // The mark of "the islands'" or "the chain's" may not suit the name.
        boolean marked = words.isGenitiveMark(phrase.last() + 1);
        int last = marked ? phrase.last() + 1 : phrase.last();
        return isInCompound(phrase.first()) || isInCompound(last)
                ? Optional.empty()
                : Optional.of(words.change(phrase.first(), last, marked ? genitive(text, name) : text));
    }

    @Override
    public List<Change> replaceParticipant(int pronoun, String speaker) {
        String key = words.key(pronoun);
        int verb = words.governor(pronoun);
        if (isInCompound(pronoun) || isInFormula(pronoun) || words.governs(pronoun, "conj", "appos", "acl", "det")) {
            return List.of();
        }
        if (words.lists().has("own", key)) {
            return isInIdiom(pronoun)
                    ? List.of()
                    : List.of(words.change(pronoun, pronoun, speaker + words.apostrophe() + "s"));
        }
        if (!words.is(pronoun, "nsubj")) {
            boolean whole = !words.isJoined(pronoun + 1) || words.isTagged(pronoun + 1, "PUNCT");
            boolean object = whole && words.is(pronoun, "obj", "iobj", "obl", "nmod", "conj");
            return object && !key.equals("i") ? List.of(words.change(pronoun, pronoun, speaker)) : List.of();
        }
        // "Myself" would need the speaker's gender.
        if (isInTagQuestion(pronoun)
                || words.dependents(verb).anyMatch(word -> words.key(word).endsWith("self"))) {
            return List.of();
        }
        String next = words.key(pronoun + 1);
        Optional<Change> subject = words.isJoined(pronoun + 1) && words.lists().has("third-person", next)
                ? words.lists()
                        .value("third-person", next)
                        .map(form -> words.change(pronoun, pronoun + 1, speaker + " " + form))
                : withVerb(pronoun, speaker);
        List<Change> changes = new ArrayList<>();
        subject.ifPresent(change -> new EnglishVerbs(words).agreeWith(pronoun).ifPresent(verbs -> {
            changes.add(change);
            changes.addAll(verbs);
        }));
        return changes;
    }

    /** As in "thank you", "you guys", and a "you know" or "I mean" that only fills a pause. */
    private boolean isInFormula(int pronoun) {
        String key = words.key(pronoun);
        boolean filler = words.lists().has("filler", key + " " + words.key(pronoun + 1))
                && (words.isTagged(pronoun + 2, "PUNCT") || !words.governs(pronoun + 1, "obj", "ccomp"));
        return filler
                || words.lists().has("formula", words.key(pronoun - 1) + " " + key)
                || words.lists().has("formula", key + " " + words.key(pronoun + 1));
    }

    /**
     * Whether "her" may be read both ways. A parser cannot tell "gave her money" from "gave her money away", nor "saw
     * her duck" from "saw her dog". A noun with its own determiner settles it, and so does another recipient.
     */
    private boolean mayBeObjectOrOwner(int her, boolean possessive) {
        int verb = her - 1;
        if (!possessive) {
            boolean opensQuotation = words.key(her + 1).matches("[\"']") && !words.isJoined(her + 1);
            return (opensQuotation || words.isTagged(her + 1, "NOUN")) && words.inOneSentence(her, her + 1);
        }
        int noun = words.governor(her);
        if (!words.isTagged(noun, "NOUN", "PROPN") || (words.isTagged(verb, "VERB") && mayNotBeOwned(her + 1, noun))) {
            return true;
        }
        boolean other = words.dependents(verb, "obl")
                .anyMatch(phrase -> words.dependents(phrase, "case")
                        .anyMatch(to -> words.key(to).equals("to")));
        return (words.lists().has("two-objects", words.get(verb).lemma()) && !other)
                || (words.lists().has("object-and-verb", words.get(verb).lemma()) && noun == her + 1);
    }

    /** After a verb and its object comes a participle or an adverb as easily as a noun: "found her curled up", "drove her home". */
    private boolean mayNotBeOwned(int next, int noun) {
        return words.isIn("adverbial", next)
                || words.key(next).matches(".{3,}(ed|ing)")
                || (next == noun && !words.isKnownNoun(noun));
    }

    /** As in "on its own" and "did her best". */
    private boolean isInIdiom(int possessive) {
        int next = possessive + 1;
        return words.isIn("idiom", next) && (words.governor(possessive) == next || !words.is(next, "amod"));
    }

    private String genitive(String text, Phrase name) {
        if (text.endsWith("'s") || text.endsWith("’s")) {
            return text;
        }
        boolean plural = Lexicon.key(text).endsWith(words.key(name.last()))
                && text.endsWith("s")
                && words.get(name.last()).feature("Number").equals("Plur");
        return text + words.apostrophe() + (plural ? "" : "s");
    }

    /** As in "he/she" and "she-wolf". */
    private boolean isInCompound(int pronoun) {
        return (words.key(pronoun - 1).matches("[-/]") && words.isJoined(pronoun) && words.isJoined(pronoun - 1))
                || (words.key(pronoun + 1).matches("[-/]")
                        && words.isJoined(pronoun + 1)
                        && words.isJoined(pronoun + 2));
    }

    private boolean canBeReplaced(int pronoun, Phrase name) {
        if (!words.is(pronoun, "nsubj")) {
            return !words.isIn("floating", pronoun + 1);
        }
        String number = words.lists().value("personal", words.key(pronoun)).orElseThrow();
        return !isInTagQuestion(pronoun)
                && (Grammar.agree(number, name.number(words)) || new EnglishVerbs(words).ignoreNumber(pronoun));
    }

    private boolean isInTagQuestion(int pronoun) {
        int verb = words.key(pronoun - 1).equals("n't") ? pronoun - 2 : pronoun - 1;
        return words.isTagged(verb, "AUX") && words.key(verb - 1).equals(",") && words.isTagged(pronoun + 1, "PUNCT");
    }

    private Optional<Change> withVerb(int pronoun, String text) {
        String next = words.key(pronoun + 1);
        if (!words.isJoined(pronoun + 1) || !next.matches("'?\\p{L}+")) {
            return Optional.of(words.change(pronoun, pronoun, text));
        }
        return words.lists()
                .value("perfect", next)
                .filter(have -> isPerfect(pronoun + 1))
                .or(() -> words.lists().value("contraction", next))
                .map(verb -> words.change(pronoun, pronoun + 1, text + " " + verb));
    }

    /** Whether 's or 'd is a form of "have". */
    private boolean isPerfect(int clitic) {
        int next = clitic + 1;
        while (words.isTagged(next, "ADV", "PART") && !words.isIn("after-have", next)) {
            next++;
        }
        Word verb = words.get(next);
        boolean past = words.isTagged(next, "VERB", "AUX")
                && (verb.feature("Tense").equals("Past") || verb.xpos().equals("VBN"));
        if (words.key(clitic).equals("'d")) {
            return past || words.isIn("after-have", next);
        }
        boolean active = !words.is(clitic, "aux:pass", "cop") || words.governs(next, "obj", "ccomp");
        return (past && active) || (words.isTagged(next, "VERB", "AUX") && words.isIn("after-have", next));
    }
}
