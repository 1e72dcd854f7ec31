package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.jspecify.annotations.Nullable;

/**
 * Finds each pronoun's name by following its links. The nearest proper name is taken, in its fullest form so far, or
 * else the nearest noun phrase; so a wrong link spoils only the pronouns that depend on it.
 */
final class NameFinder {
    private final Entity entity;
    private final ParsedWords words;
    private final double threshold;
    private final Set<Integer> heads;
    private final @Nullable InheritedName[] known;

    /** A pronoun's position, the name that it stands for, and the confidence of the weakest link between the two. */
    record Reference(int pronoun, ReplacementName name, int entity, double confidence) {}

    /** A name that has reached a mention, and the weakest link on its way. */
    private record InheritedName(ReplacementName name, double confidence) {
        InheritedName across(Mention link) {
            return new InheritedName(name, Math.min(confidence, link.confidence()));
        }
    }

    private NameFinder(Entity entity, ParsedWords words, double threshold) {
        this.entity = entity;
        this.words = words;
        this.threshold = threshold;
        this.heads = entity.mentions().stream().map(Mention::head).collect(Collectors.toSet());
        this.known = new InheritedName[entity.mentions().size()];
    }

    /** In text order. */
    static List<Reference> of(List<Entity> entities, ParsedWords words, ClosedClasses lists, double threshold) {
        List<Reference> all = new ArrayList<>();
        for (Entity entity : entities) {
            if (entity.mentions().stream().anyMatch(mention -> mention.kind() == Mention.Kind.PRONOUN)) {
                new NameFinder(entity, words, threshold).collect(lists, all);
            }
        }
        all.sort(Comparator.comparingInt(Reference::pronoun));
        return all;
    }

    private void collect(ClosedClasses lists, List<Reference> all) {
        List<Mention> mentions = entity.mentions();
        for (int i = 0; i < known.length; i++) {
            known[i] = ReplacementName.of(mentions.get(i), words, lists)
                    .map(name -> new InheritedName(name, 1))
                    .orElse(null);
        }
        passToAnaphors();
        passToAntecedents();
        passToAnaphors();
        for (int i = 0; i < known.length; i++) {
            InheritedName found = known[i];
            Mention mention = mentions.get(i);
            if (found != null
                    && mention.kind() == Mention.Kind.PRONOUN
                    && mention.span().size() == 1
                    && fits(mention.head(), found.name(), lists)) {
                all.add(new Reference(mention.head(), found.name(), entity.id(), found.confidence()));
            }
        }
    }

    private void passToAnaphors() {
        for (int i = 0; i < known.length; i++) {
            int antecedent = antecedent(i);
            InheritedName inherited = antecedent < 0 ? null : known[antecedent];
            InheritedName own = known[i];
            if (inherited != null && (own == null || isBetter(inherited.name(), own.name()))) {
                known[i] = inherited.across(entity.mentions().get(i));
            }
        }
    }

    /** For a pronoun that comes before its name: "When she landed, Nadia called." */
    private void passToAntecedents() {
        for (int i = known.length - 1; i >= 0; i--) {
            int antecedent = antecedent(i);
            InheritedName own = known[i];
            if (antecedent >= 0 && own != null && known[antecedent] == null) {
                known[antecedent] = own.across(entity.mentions().get(i));
            }
        }
    }

    /** The index of a mention's antecedent, or -1 if it has none that is sure enough. */
    private int antecedent(int index) {
        Mention mention = entity.mentions().get(index);
        return mention.confidence() >= threshold ? mention.antecedent().orElse(-1) : -1;
    }

    private boolean isBetter(ReplacementName inherited, ReplacementName own) {
        return inherited.proper() && (!own.proper() || inherited.isFullerThan(own, words));
    }

    private boolean fits(int pronoun, ReplacementName name, ClosedClasses lists) {
        int governor = words.governor(pronoun);
        boolean inName = name.first() <= pronoun && pronoun <= name.last();
        // "She is Nadia."
        boolean introduced = heads.contains(governor) && (governor == name.head() || words.isTagged(governor, "PROPN"));
        // "Zoé, elle râle."
        boolean doubles = words.is(pronoun, "nsubj", "obj", "iobj")
                && words.dependents(governor, "dislocated", words.get(pronoun).deprel())
                        .anyMatch(word -> word != pronoun && heads.contains(word));
        // "My brother" is someone else's brother in someone else's mouth.
        boolean shifts = !words.haveSameSpeaker(name.head(), pronoun)
                && name.positions().anyMatch(word -> lists.has("deictic", words.key(word)));
        return !inName
                && !introduced
                && !doubles
                && !shifts
                && !words.isFused(pronoun)
                && !words.isFused(pronoun + 1)
                && !words.is(pronoun, "expl", "dislocated", "reparandum", "fixed", "compound")
                && !words.governs(pronoun, "acl", "appos");
    }
}
