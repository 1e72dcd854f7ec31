package org.arpent.rewrite.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arpent.document.Span;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.name.Name;
import org.arpent.rewrite.grammar.Grammar;
import org.arpent.rewrite.grammar.Phrase;
import org.arpent.rewrite.grammar.Words;

/** Tells where a name can take a mention's place without a change of meaning, in any language. */
record Positions(Words words, Analysis analysis) {
    boolean admitsPronoun(Reference reference) {
        int pronoun = reference.head();
        Phrase name = reference.phrase();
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
                .anyMatch(other -> References.isThirdPerson(
                        analysis.mentions(), analysis.mentions().headedBy(other)));
        return reference.mention().span().size() == 1
                && !name.contains(pronoun)
                && !introduced
                && !doubles
                && !either
                && !words.key(pronoun - 1).equals("/")
                && !words.key(pronoun + 1).equals("/")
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
                        || words.isIn("quantifier", part)
                        || words.isIn("floating", part)
                        || words.isIn("part", part));
    }

    /** Nobody calls themselves "she". */
    private boolean isOwnSpeaker(int pronoun, Phrase name) {
        List<String> speaker = List.of(words.speaker(pronoun).split(" "));
        return name.positions()
                .allMatch(word -> speaker.contains(words.get(word).form()));
    }

    /** The words of a definite description or a short name that its entity's proper name can replace. */
    Optional<Phrase> replaceablePhrase(Reference reference) {
        CandidateMention mention = reference.mention();
        int head = mention.head();
        Phrase name = reference.phrase();
        // "The company, Nordwind, …" and "The buyer is Nordwind" would say one thing twice.
        boolean equated = words.governs(head, "cop", "appos")
                || words.is(head, "appos", "xcomp", "vocative", "compound", "flat")
                || corefers(words.governor(head), reference)
                || (words.is(head, "nsubj")
                        && words.governs(words.governor(head), "xcomp")
                        && words.inOneSentence(head, name.head()));
        if (!name.proper() || equated || mention.span().contains(name.head()) || name.contains(head)) {
            return Optional.empty();
        }
        Optional<Span> written = analysis.names().words(reference.index());
        return written.map(span -> Phrase.ofName(mention, span, words))
                .orElseGet(() -> Phrase.ofDescription(mention, words))
                .filter(phrase -> !phrase.restricted() && !phrase.isCoordination(words))
                .filter(phrase -> standsApart(phrase))
                .filter(phrase -> Grammar.agree(phrase.number(words), name.number(words)))
                .filter(phrase -> phrase.proper()
                        ? isShortFor(phrase, reference.name())
                        : isPlainDescription(phrase, name) && addsTo(phrase, name));
    }

    /** Whether a phrase is all of its noun phrase: not "Howard" in "Miss Howard", nor "Node" in "Node.js". */
    private boolean standsApart(Phrase phrase) {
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

    /** Whether it is a part of its usual name, and of no other: "Varga" for "Ines Varga". */
    private boolean isShortFor(Phrase phrase, Name name) {
        List<String> whole = List.of(name.text().split(" "));
        List<String> parts = phrase.positions()
                .filter(word -> !words.isIn("the", word))
                .mapToObj(word -> words.get(word).form())
                .toList();
        return parts.size() < whole.size()
                && whole.containsAll(parts)
                && !parts.stream().allMatch(analysis.names()::isShared);
    }

    /** "The Court" tells no more than "this court". */
    private boolean addsTo(Phrase phrase, Phrase name) {
        List<String> known = phrase.positions().mapToObj(words::key).toList();
        return name.positions().anyMatch(word -> words.isTagged(word, "PROPN") && !known.contains(words.key(word)));
    }

    /** Whether it is definite, and says nothing that its name would lose but a kind: no other name, and no number but that of a list. */
    private boolean isPlainDescription(Phrase phrase, Phrase name) {
        return words.lists().has("the", words.key(phrase.first()))
                && phrase.positions()
                        .noneMatch(word -> words.isTagged(word, "PROPN", "PRON", "ADP")
                                || (words.isTagged(word, "NUM") && !name.listed()))
                && phrase.positions().noneMatch(word -> words.isIn("contrast", word));
    }

    private boolean corefers(int word, Reference reference) {
        return analysis.entityOf(analysis.mentions().headedBy(word)) + 1 == reference.entity();
    }
}
