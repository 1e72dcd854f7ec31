package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.arpent.Entity;
import org.arpent.Mention;
import org.jspecify.annotations.Nullable;

/**
 * Finds each mention's name by following its links. The nearest proper name is taken, in its fullest form so far, and
 * the nearest description only if no proper name is within reach; so a wrong link spoils only the mentions that depend
 * on it. A name passes neither a link below the threshold nor a pronoun that disagrees with it.
 */
final class NameFinder {
    private final ParsedWords words;
    private final ClosedClasses lists;
    private final PronounAgreement agreement;
    private final double threshold;

    /**
     * A name that has reached a mention.
     *
     * @param confidence that of the weakest link on its way
     * @param family that of the third-person pronouns on its way, or the empty string
     */
    private record Reached(ReplacementName name, double confidence, String family) {}

    NameFinder(ParsedWords words, ClosedClasses lists, PronounAgreement agreement, double threshold) {
        this.words = words;
        this.lists = lists;
        this.agreement = agreement;
        this.threshold = threshold;
    }

    /** The mentions that have a name, in text order, each before those inside it. */
    List<Reference> references(List<Entity> entities) {
        Map<List<Integer>, Reference> byOffsets = new HashMap<>();
        entities.forEach(entity -> collect(entity, byOffsets));
        new MemberNames(words, agreement, threshold).addTo(byOffsets, entities);
        List<Reference> all = new ArrayList<>(byOffsets.values());
        for (Entity entity : entities) {
            for (Mention mention : entity.mentions()) {
                if (!byOffsets.containsKey(Reference.offsets(mention))) {
                    secondChoice(mention, entity, byOffsets).ifPresent(all::add);
                }
            }
        }
        all.sort(Comparator.comparingInt(
                        (Reference reference) -> reference.mention().start())
                .thenComparingInt(reference -> -reference.mention().end()));
        return all;
    }

    private void collect(Entity entity, Map<List<Integer>, Reference> byOffsets) {
        List<Mention> mentions = entity.mentions();
        @Nullable Reached[] names = new Reached[mentions.size()];
        @Nullable Reached[] descriptions = new Reached[mentions.size()];
        for (int i = 0; i < names.length; i++) {
            ReplacementName own =
                    ReplacementName.of(mentions.get(i), words, lists).orElse(null);
            if (own != null) {
                (own.proper() ? names : descriptions)[i] = new Reached(own, 1, "");
            }
        }
        spread(entity, names);
        spread(entity, descriptions);
        for (int i = 0; i < names.length; i++) {
            Mention mention = mentions.get(i);
            // What the text has said so far comes first. A later "employees" may be a wider kind than "they" are.
            Stream.of(names[i], descriptions[i])
                    .filter(Objects::nonNull)
                    .filter(reached -> isKnownBy(reached.name(), mention)
                            || !reached.name().isBare(words))
                    .min(Comparator.comparing(reached -> !isKnownBy(reached.name(), mention)))
                    .ifPresent(best -> byOffsets.put(
                            Reference.offsets(mention),
                            new Reference(mention, entity, best.name(), best.confidence())));
        }
    }

    private boolean isKnownBy(ReplacementName name, Mention mention) {
        return name.head() <= mention.head() || words.inOneSentence(name.head(), mention.head());
    }

    /** An earlier name comes first. A later one serves what is left: "When she landed, Nadia called." */
    private void spread(Entity entity, @Nullable Reached[] known) {
        passToAnaphors(entity, known);
        for (int i = known.length - 1; i >= 0; i--) {
            Mention link = entity.mentions().get(i);
            int antecedent = link.antecedent().orElse(-1);
            if (antecedent >= 0 && known[antecedent] == null) {
                known[antecedent] = across(known[i], link, entity.mentions().get(antecedent), entity);
            }
        }
        passToAnaphors(entity, known);
    }

    private void passToAnaphors(Entity entity, @Nullable Reached[] known) {
        for (int i = 0; i < known.length; i++) {
            Mention link = entity.mentions().get(i);
            int antecedent = link.antecedent().orElse(-1);
            Reached inherited = antecedent < 0 ? null : across(known[antecedent], link, link, entity);
            Reached own = known[i];
            if (inherited != null && (own == null || inherited.name().isFullerThan(own.name(), words))) {
                known[i] = inherited;
            }
        }
    }

    /** The name once it has crossed the link of one mention and come to {@code target}, or null if it cannot. */
    private @Nullable Reached across(@Nullable Reached from, Mention link, Mention target, Entity entity) {
        if (from == null) {
            return null;
        }
        double confidence = Math.min(from.confidence(), link.confidence());
        String family = agreement.family(target);
        boolean agrees =
                RewriteRules.agree(family, from.family()) && agreement.admits(family, from.name(), entity.type());
        // "My wife" is not its own "my".
        boolean owns = target.kind() == Mention.Kind.PRONOUN
                && words.governor(target.head()) == from.name().head()
                && from.name().contains(target.head());
        return confidence >= threshold && agrees && !owns && !agreement.isOwnSpeaker(target, entity)
                ? new Reached(from.name(), confidence, family.isEmpty() ? from.family() : family)
                : null;
    }

    /**
     * Where agreement rules out a pronoun's antecedent, the model's next choice. Its probability, given that the first
     * is wrong, is p(second) / (1 - p(first)).
     */
    private Optional<Reference> secondChoice(Mention pronoun, Entity entity, Map<List<Integer>, Reference> byOffsets) {
        if (pronoun.antecedent().isEmpty() || pronoun.alternatives().isEmpty()) {
            return Optional.empty();
        }
        String family = agreement.family(pronoun);
        Mention.Alternative next = pronoun.alternatives().get(0);
        Reference first = byOffsets.get(
                Reference.offsets(entity.mentions().get(pronoun.antecedent().getAsInt())));
        Reference second = byOffsets.get(List.of(next.start(), next.end()));
        if (first == null
                || second == null
                || agreement.admits(family, first.name(), entity.type())
                || !agreement.admits(family, second.name(), second.entity().type())) {
            return Optional.empty();
        }
        double confidence = Math.min(
                second.confidence(), next.confidence() / Math.max(next.confidence(), 1 - pronoun.confidence()));
        return confidence >= threshold
                ? Optional.of(new Reference(pronoun, second.entity(), second.name(), confidence, second.members()))
                : Optional.empty();
    }
}
