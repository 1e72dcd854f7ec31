package org.arpent.resolution.name;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.resolution.mention.AgreementTraits;

/**
 * Joins two people whom the text itself says are one: "Mrs. Vane, née Roos", "Hugh, alias Captain Tarn", "Miss Roos
 * became Mrs. Vane". Two people whom the user listed stay two.
 */
final class StatedAliases {
    /** The most words between two names that an alias word joins. */
    private static final int GAP = 4;

    private final Parse parse;
    private final NameWords words;
    private final TreeMap<Integer, NameUse> uses = new TreeMap<>();
    private final Map<Integer, Referent> bearers = new TreeMap<>();

    private StatedAliases(Parse parse, NameWords words) {
        this.parse = parse;
        this.words = words;
    }

    /** Takes from the list whoever is merged into another. */
    static void join(List<Referent> people, Parse parse, NameWords words) {
        StatedAliases aliases = new StatedAliases(parse, words);
        people.forEach(aliases::file);
        for (NameUse use : aliases.uses.values()) {
            Referent second = aliases.bearers.get(use.start());
            Referent first = aliases.bearers.get(aliases.otherName(use));
            if (first != null && second != null && first != second && mayBeOne(first, second)) {
                Referent kept = second.known == null ? first : second;
                Referent merged = kept == first ? second : first;
                kept.absorb(merged);
                people.remove(merged);
                merged.uses.forEach(moved -> aliases.bearers.put(moved.start(), kept));
            }
        }
    }

    private void file(Referent person) {
        for (NameUse use : person.uses) {
            uses.put(use.start(), use);
            bearers.put(use.start(), person);
        }
    }

    private static boolean mayBeOne(Referent a, Referent b) {
        return (a.known == null || b.known == null) && !AgreementTraits.differ(a.gender, b.gender);
    }

    /** Where the name begins that this one is given as another name for, or -1. */
    private int otherName(NameUse use) {
        int before = parse.tag(use.start() - 1) == Tag.PUNCT ? use.start() - 2 : use.start() - 1;
        Map.Entry<Integer, NameUse> previous = uses.lowerEntry(use.start());
        if (previous == null || parse.sentence(previous.getKey()) != parse.sentence(use.start())) {
            return -1;
        }
        // "Miss Roos, now Mrs. Vane" changes a name; "Hugh, now Edith was gone, slept" does not.
        boolean married = words.title(parse.key(use.start())).married();
        int end = previous.getValue().words().end();
        if (words.introducesAlias(parse.key(before)) || (married && words.introducesMarriedName(parse.key(before)))) {
            boolean adjacent = before - end <= GAP && onlyMarksBetween(end, before);
            return adjacent ? previous.getKey() : parse.tag(before) == Tag.VERB ? subjectOf(before) : -1;
        }
        return -1;
    }

    private boolean onlyMarksBetween(int from, int to) {
        for (int word = from; word < to; word++) {
            if (parse.tag(word) != Tag.PUNCT) {
                return false;
            }
        }
        return true;
    }

    /** The name that is the subject of a verb, or of the verb that it is coordinated with. */
    private int subjectOf(int verb) {
        int subject = parse.child(verb, Relation.NSUBJ);
        if (subject < 0 && parse.relation(verb) == Relation.CONJ) {
            subject = parse.child(parse.tree().head(verb), Relation.NSUBJ);
        }
        Map.Entry<Integer, NameUse> name = uses.floorEntry(subject);
        return name != null && name.getValue().words().contains(subject) ? name.getKey() : -1;
    }
}
