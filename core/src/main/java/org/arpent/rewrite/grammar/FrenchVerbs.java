package org.arpent.rewrite.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts the verb of "je" or "tu" in the third person, with its reflexive pronoun: "me suis" becomes "s'est". */
record FrenchVerbs(Words words) {
    /** As in "je ne le lui dis pas". */
    private static final int MOST_CLITICS = 3;

    /** The changes that follow a subject; empty if its verb is not plain to see, or shares the subject with another. */
    Optional<List<Change>> agreeWith(int subject) {
        int predicate = words.governor(subject);
        int verb = subject + 1;
        while (verb <= subject + MOST_CLITICS && (words.isTagged(verb, "PRON") || words.isIn("ne", verb))) {
            verb++;
        }
        boolean shared = words.dependents(predicate, "conj")
                .anyMatch(other -> words.isTagged(other, "VERB") && !words.governs(other, "nsubj"));
        // "Je vais me laver" and "Moi, je…" have one more word in the first person.
        boolean echoed = words.governs(predicate, "dislocated")
                || words.dependents(predicate, "xcomp")
                        .flatMap(words::dependents)
                        .anyMatch(word -> isReflexive(word, subject));
        Optional<String> form = thirdPerson(verb);
        if (shared || echoed || form.isEmpty() || !words.isTagged(verb, "VERB", "AUX")) {
            return Optional.empty();
        }
        List<Change> changes = new ArrayList<>();
        for (int clitic = subject + 1; clitic < verb; clitic++) {
            if (isReflexive(clitic, subject)) {
                String written = words.between(clitic, clitic);
                // "Me suis" loses a vowel before "est".
                boolean elides = clitic + 1 == verb
                        && !words.isJoined(verb)
                        && form.get().equals("est");
                changes.add(
                        elides
                                ? new Change(
                                        words.get(clitic).start(),
                                        words.get(verb).start(),
                                        "s" + words.apostrophe())
                                : words.change(clitic, clitic, "s" + written.substring(1)));
            } else if (clitic + 1 == verb
                    && form.get().equals("est")
                    && words.key(clitic).matches("[nmtl]e")) {
                String elided = words.key(clitic).charAt(0) + words.apostrophe();
                changes.add(
                        new Change(words.get(clitic).start(), words.get(verb).start(), elided));
            }
        }
        if (!form.get().equals(words.key(verb))) {
            changes.add(words.change(verb, verb, form.get()));
        }
        return Optional.of(changes);
    }

    private boolean isReflexive(int word, int subject) {
        return words.key(word).matches(words.key(subject).startsWith("j") ? "me|m'" : "te|t'");
    }

    private Optional<String> thirdPerson(int verb) {
        String key = words.key(verb);
        if (key.equals("suis")) {
            return Optional.of(words.get(verb).lemma().equals("suivre") ? "suit" : "est");
        }
        if (words.lists().has("third-person", key) || key.endsWith("e")) {
            return words.lists().value("third-person", key).or(() -> Optional.of(key));
        }
        String stem = key.substring(0, Math.max(0, key.length() - 1));
        if (key.endsWith("ai") || key.matches(".+[aedtc]s")) {
            return Optional.of(stem);
        }
        return key.matches(".+[sx]") ? Optional.of(stem + "t") : Optional.empty();
    }
}
