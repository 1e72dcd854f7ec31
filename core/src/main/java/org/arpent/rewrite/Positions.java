package org.arpent.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.Mention;

/** Tells where a name can take a mention's place without a change of meaning, in any language. */
final class Positions {
    private final ParsedWords words;
    private final ClosedClasses lists;
    private final PronounAgreement agreement;

    Positions(ParsedWords words, ClosedClasses lists, PronounAgreement agreement) {
        this.words = words;
        this.lists = lists;
        this.agreement = agreement;
    }

    boolean admitsPronoun(Reference reference) {
        int pronoun = reference.head();
        ReplacementName name = reference.name();
        int governor = words.governor(pronoun);
        // "She is Nadia."
        boolean introduced =
                corefers(governor, reference) && (governor == name.head() || words.isTagged(governor, "PROPN"));
        // "Zoé, elle râle."
        boolean doubles = words.is(pronoun, "nsubj", "obj", "iobj")
                && words.dependents(governor, "dislocated", words.get(pronoun).deprel())
                        .anyMatch(word -> word != pronoun && corefers(word, reference));
        // "He or she"
        boolean either = IntStream.concat(
                        words.dependents(pronoun, "conj"), IntStream.of(words.is(pronoun, "conj") ? governor : -1))
                .anyMatch(other -> lists.has("family", words.key(other)));
        return reference.mention().span().size() == 1
                && !name.contains(pronoun)
                && !introduced
                && !doubles
                && !either
                && !(name.isCoordination(words) && isPartitive(pronoun))
                && !isOwnSpeaker(pronoun, name)
                && !words.isFused(pronoun)
                && !words.isFused(pronoun + 1)
                && !words.is(pronoun, "expl", "dislocated", "reparandum", "fixed", "compound")
                && !words.governs(pronoun, "acl", "appos");
    }

    /** "Both of them" and "l'un d'eux" take no list. */
    private boolean isPartitive(int pronoun) {
        int part = words.governor(pronoun);
        return words.governs(pronoun, "case")
                && part < pronoun
                && words.is(pronoun, "nmod", "obl")
                && (words.isTagged(part, "NUM", "DET", "PRON")
                        || lists.has("quantifier", words.key(part))
                        || lists.has("floating", words.key(part))
                        || lists.has("part", words.key(part)));
    }

    /** Nobody calls themselves "she". */
    private boolean isOwnSpeaker(int pronoun, ReplacementName name) {
        List<String> speaker = List.of(words.speaker(pronoun).split(" "));
        return !words.isQuoted(pronoun)
                && name.positions()
                        .allMatch(word -> speaker.contains(words.get(word).form()));
    }

    /** The words of a definite description or a short name that its entity's proper name can replace. */
    Optional<ReplacementName> replaceablePhrase(Reference reference) {
        Mention mention = reference.mention();
        int head = mention.head();
        ReplacementName name = reference.name();
        // "The company, Nordwind, …" and "The buyer is Nordwind" would say one thing twice.
        boolean equated = words.governs(head, "cop", "appos")
                || words.is(head, "appos", "xcomp", "vocative", "compound", "flat")
                || corefers(words.governor(head), reference)
                || (words.is(head, "nsubj")
                        && words.governs(words.governor(head), "xcomp")
                        && words.inOneSentence(head, name.head()));
        if (!name.proper()
                || reference.isOwnName()
                || equated
                || mention.span().contains(name.head())
                || name.contains(head)) {
            return Optional.empty();
        }
        return ReplacementName.of(mention, words, lists)
                .filter(phrase -> !phrase.restricted() && !phrase.isCoordination(words))
                .filter(phrase -> standsApart(phrase) && addsTo(phrase, name))
                .filter(phrase -> RewriteRules.agree(phrase.number(words), name.number(words)))
                .filter(phrase -> phrase.proper()
                        ? name.isFullerThan(phrase, words) && !words.isQuoted(head)
                        : isPlainDescription(phrase, name));
    }

    /** Whether a phrase is all of its noun phrase: not "Howard" in "Miss Howard", nor "Node" in "Node.js". */
    private boolean standsApart(ReplacementName phrase) {
        int before = phrase.first() - 1;
        int after = phrase.last() + 1;
        boolean opened = words.inOneSentence(before, phrase.first())
                && (words.isTagged(before, "DET")
                        || (phrase.proper() && words.isTagged(before, "PROPN", "NOUN", "ADJ")));
        boolean continued = words.isJoined(after)
                ? !words.isTagged(after, "PUNCT", "PART", "AUX")
                        || (words.key(after).equals(".")
                                && words.isJoined(after + 1)
                                && !words.isTagged(after + 1, "PUNCT"))
                : words.inOneSentence(phrase.last(), after) && words.isTagged(after, "PROPN");
        return !opened && !continued;
    }

    /** "The Court" tells no more than "this court". */
    private boolean addsTo(ReplacementName phrase, ReplacementName name) {
        List<String> known = phrase.positions().mapToObj(words::key).toList();
        return name.positions().anyMatch(word -> words.isTagged(word, "PROPN") && !known.contains(words.key(word)));
    }

    /** Whether it is definite, and says nothing that its name would lose but a kind: no other name, and no number but that of a list. */
    private boolean isPlainDescription(ReplacementName phrase, ReplacementName name) {
        return lists.has("the", words.key(phrase.first()))
                && phrase.positions()
                        .noneMatch(word -> words.isTagged(word, "PROPN", "PRON", "ADP")
                                || (words.isTagged(word, "NUM") && !name.listed()))
                && phrase.positions().noneMatch(word -> lists.has("contrast", words.key(word)));
    }

    private boolean corefers(int word, Reference reference) {
        return agreement.isMentionOf(word, reference.entity());
    }
}
