package org.arpent.rewrite.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts the verbs of "I" or "you" in the third person: "I think so and don't mind" needs "thinks" and "does". */
record EnglishVerbs(Words words) {
    /** The changes to the verbs of a subject; empty if the parse shows no verb that is sure to be its own. */
    Optional<List<Change>> agreeWith(int subject) {
        int predicate = words.governor(subject);
        int main = finite(predicate);
        if (!words.isTagged(main, "VERB", "AUX") || isParticiple(main)) {
            return Optional.empty();
        }
        List<Integer> verbs = new ArrayList<>(List.of(main));
        // In "I will come and see", the second verb shares the auxiliary.
        words.dependents(predicate, "conj")
                .filter(other -> !words.governs(other, "nsubj", "expl", "csubj"))
                .map(this::finite)
                .filter(verb -> words.isTagged(verb, "AUX") || (main == predicate && words.isTagged(verb, "VERB")))
                .filter(verb -> !isParticiple(verb))
                .forEach(verbs::add);
        List<Change> changes = new ArrayList<>();
        for (int verb : verbs) {
            boolean clitic = words.isJoined(verb) && verb == subject + 1;
            if (!clitic) {
                thirdPerson(verb).ifPresent(form -> changes.add(words.change(verb, verb, form)));
            }
        }
        return Optional.of(changes);
    }

    /** Whether a subject has one verb, which is the same in the singular and the plural: "left", "will leave". */
    boolean ignoreNumber(int subject) {
        int predicate = words.governor(subject);
        int verb = finite(predicate);
        boolean past =
                words.isTagged(verb, "VERB") && words.get(verb).feature("Tense").equals("Past");
        return (past || words.isIn("numberless", verb))
                && !words.governs(predicate, "conj", "cop")
                && !words.isIn("floating", subject + 1)
                && words.dependents(predicate).noneMatch(word -> words.key(word).endsWith("selves"));
    }

    /** The first auxiliary of a predicate, or else the predicate itself. */
    private int finite(int predicate) {
        return IntStream.concat(words.dependents(predicate, "aux", "cop"), IntStream.of(predicate))
                .findFirst()
                .orElseThrow();
    }

    private boolean isParticiple(int verb) {
        return words.key(verb).endsWith("ing")
                && !words.key(verb).equals(words.get(verb).lemma());
    }

    /** Empty if the form stays as it is, as a past tense or a modal does. */
    private Optional<String> thirdPerson(int verb) {
        String key = words.key(verb);
        Optional<String> irregular = words.lists().value("third-person", key);
        if (irregular.isPresent()
                || words.isTagged(verb, "AUX")
                || words.get(verb).feature("Tense").equals("Past")
                || !key.equalsIgnoreCase(words.get(verb).lemma())) {
            return irregular;
        }
        if (key.matches(".*[^aeiou]y")) {
            return Optional.of(key.substring(0, key.length() - 1) + "ies");
        }
        return Optional.of(key + (key.matches(".*(s|sh|ch|x|z|[^o]o)") ? "es" : "s"));
    }
}
