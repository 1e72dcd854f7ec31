package org.arpent.rewrite;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds a short form of a proper name, "Varga" for "Ines Varga", that no other name of the text shares. */
final class ShortNames {
    private final ParsedWords words;
    private final ClosedClasses lists;

    /** For each word of a longer name, the words beside it there. "Hale" has two if there are a Tom and an Ann Hale. */
    private final Map<String, Set<String>> neighbours = new HashMap<>();

    /** The names of one word that the text uses, each with the id of its entity. */
    private final Set<Map.Entry<String, Integer>> used = new HashSet<>();

    ShortNames(List<Reference> references, ParsedWords words, ClosedClasses lists) {
        this.words = words;
        this.lists = lists;
        for (Reference reference : references) {
            ReplacementName name = reference.name();
            if (name.proper() && name.first() < name.last()) {
                name.positions()
                        .forEach(word -> neighbours
                                .computeIfAbsent(words.key(word), any -> new HashSet<>())
                                .add(words.key(word - 1 < name.first() ? word + 1 : word - 1)));
            }
            if (reference.mention().span().size() == 1 && words.isTagged(reference.head(), "PROPN")) {
                used.add(Map.entry(
                        words.get(reference.head()).form(), reference.entity().id()));
            }
        }
    }

    /** The word by which the text itself calls the entity or, failing that, the surname of a "he" or a "she". */
    Optional<String> of(Reference reference) {
        ReplacementName name = reference.name();
        if (!name.proper() || name.first() == name.last() || words.isTagged(name.first(), "DET")) {
            return Optional.empty();
        }
        int chosen = name.positions()
                .filter(word -> used.contains(
                        Map.entry(words.get(word).form(), reference.entity().id())))
                .findFirst()
                .orElse(hasSurname(reference) ? name.last() : -1);
        return chosen >= 0
                        && neighbours.getOrDefault(words.key(chosen), Set.of()).size() == 1
                ? Optional.of(words.get(chosen).form())
                : Optional.empty();
    }

    /** Only a name of two words is sure to end in one: not "Henry VIII", "Mrs. Hale" or "Leonardo da Vinci". */
    private boolean hasSurname(Reference reference) {
        ReplacementName name = reference.name();
        return reference.isPronoun()
                && lists.has("human", words.key(reference.head()))
                && name.last() == name.first() + 1
                && words.is(name.last(), "flat")
                && !lists.has("title", words.key(name.first()))
                && name.positions().allMatch(word -> words.get(word).form().matches("\\p{Lu}\\p{Ll}[\\p{L}\\p{M}]*"));
    }
}
