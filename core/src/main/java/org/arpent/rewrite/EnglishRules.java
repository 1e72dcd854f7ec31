package org.arpent.rewrite;

import java.util.Optional;
import org.arpent.document.Word;

/** English rewriting: a possessive takes 's, and a contracted verb is written out ("she's" becomes "Lea is"). */
record EnglishRules(ParsedWords words) implements RewriteRules {
    private static final ClosedClasses LISTS = new ClosedClasses("en.txt");

    @Override
    public ClosedClasses lists() {
        return LISTS;
    }

    @Override
    public Optional<Change> definite(int article) {
        // "A few", "a lot of" and the like are not articles.
        return LISTS.value("definite", words.key(article))
                .filter(the -> !LISTS.has("amount", words.key(article + 1)))
                .map(the -> words.change(article, article, the));
    }

    @Override
    public Optional<Change> replace(int pronoun, String text, ReplacementName name) {
        String key = words.key(pronoun);
        boolean possessive = LISTS.has("possessive", key);
        boolean personal = LISTS.has("personal", key);
        if (possessive && personal) {
            // "Her" is either, so the tagger and the parser must agree.
            Word word = words.get(pronoun);
            possessive = words.is(pronoun, "nmod:poss", "det");
            if (!word.feats().isEmpty() && possessive != word.feature("Poss").equals("Yes")) {
                return Optional.empty();
            }
        }
        if (isInCompound(pronoun)) {
            return Optional.empty();
        }
        if (possessive) {
            return Optional.of(words.change(pronoun, pronoun, genitive(text, name)));
        }
        return personal && canBeReplaced(pronoun, name) ? withVerb(pronoun, text) : Optional.empty();
    }

    private String genitive(String text, ReplacementName name) {
        if (text.endsWith("'s") || text.endsWith("’s")) {
            return text;
        }
        boolean plural =
                text.endsWith("s") && words.get(name.last()).feature("Number").equals("Plur");
        return text + words.apostrophe() + (plural ? "" : "s");
    }

    /** As in "he/she" and "she-wolf". */
    private boolean isInCompound(int pronoun) {
        return (words.key(pronoun - 1).matches("[-/]") && words.isJoined(pronoun) && words.isJoined(pronoun - 1))
                || (words.key(pronoun + 1).matches("[-/]")
                        && words.isJoined(pronoun + 1)
                        && words.isJoined(pronoun + 2));
    }

    private boolean canBeReplaced(int pronoun, ReplacementName name) {
        if (!words.is(pronoun, "nsubj")) {
            return !LISTS.has("floating", words.key(pronoun + 1));
        }
        int verb = words.key(pronoun - 1).equals("n't") ? pronoun - 2 : pronoun - 1;
        boolean tagQuestion =
                words.isTagged(verb, "AUX") && words.key(verb - 1).equals(",") && words.isTagged(pronoun + 1, "PUNCT");
        String number = LISTS.value("personal", words.key(pronoun)).orElseThrow();
        return !tagQuestion && RewriteRules.agree(number, name.number(words));
    }

    private Optional<Change> withVerb(int pronoun, String text) {
        String next = words.key(pronoun + 1);
        if (!words.isJoined(pronoun + 1) || !next.matches("'?\\p{L}+")) {
            return Optional.of(words.change(pronoun, pronoun, text));
        }
        return LISTS.value("perfect", next)
                .filter(have -> isPerfect(pronoun + 1))
                .or(() -> LISTS.value("contraction", next))
                .map(verb -> words.change(pronoun, pronoun + 1, text + " " + verb));
    }

    /** Whether 's or 'd is a form of "have". */
    private boolean isPerfect(int clitic) {
        int next = clitic + 1;
        while (words.isTagged(next, "ADV", "PART") && !LISTS.has("after-have", words.key(next))) {
            next++;
        }
        Word verb = words.get(next);
        boolean past = words.isTagged(next, "VERB", "AUX")
                && (verb.feature("Tense").equals("Past") || verb.xpos().equals("VBN"));
        if (words.key(clitic).equals("'d")) {
            return past || LISTS.has("after-have", words.key(next));
        }
        boolean active = !words.is(clitic, "aux:pass", "cop") || words.governs(next, "obj", "ccomp");
        return (past && active) || (words.isTagged(next, "VERB", "AUX") && LISTS.has("after-have", words.key(next)));
    }
}
