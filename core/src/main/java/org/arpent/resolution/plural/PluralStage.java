package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.language.Language;
import org.arpent.language.WordList;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * Gives plurals their members, in one pass from left to right:
 *
 * <ol>
 *   <li>A plural that is linked to one person loses that link ({@link OnePerson}).
 *   <li>One that is linked to a coordination has its conjuncts as members ({@link Conjuncts}).
 *   <li>One without a likely link takes those who were just named, if there is no choice ({@link MemberSearch}).
 * </ol>
 *
 * <p>Plurals with the same members are one entity, and later pronouns follow their antecedents.
 */
public final class PluralStage {
    /** The confidence of the members that the search finds. It is not calibrated, since corpora have too few cases. */
    private static final float SEARCH_CONFIDENCE = 0.7f;

    /** The confidence that a link needs to stand against the search, or to pass members on. */
    private static final double LIKELY = 0.4;

    private final Outcome before;
    private final CandidateMentions mentions;
    private final WordList words;
    private final Calibration calibration;
    private final double threshold;
    private final Regrouping entities;

    /** An entity that is made of others: its first mention, and a mention of each member. */
    private record Group(int first, List<Integer> members) {}

    /** By entity. A coordination is here only once a plural refers to it. */
    private final Map<Integer, Group> groups = new HashMap<>();

    /** The latest coordination or plural that each set of entities makes. */
    private final Map<Set<Integer>, Group> bySet = new HashMap<>();

    /** For a person's entity, the last plural that was taken out of it. */
    private final Map<Integer, Integer> lastDetached = new HashMap<>();

    private PluralStage(Outcome before, WordList words, Calibration calibration, double threshold) {
        this.before = before;
        this.mentions = before.mentions();
        this.words = words;
        this.calibration = calibration;
        this.threshold = threshold;
        entities = new Regrouping(before);
    }

    /**
     * The stage of a language, which does nothing if the language has no words for it.
     *
     * @param calibration that of the links
     * @param threshold the user's lowest confidence, which members must reach as links do
     */
    public static EntityStage of(Language language, Calibration calibration, double threshold) {
        WordList words = language.words("plurals");
        return outcome -> words.isEmpty() ? outcome : new PluralStage(outcome, words, calibration, threshold).run();
    }

    private Outcome run() {
        for (int mention : before.inOrderOfLinks(
                IntStream.range(0, mentions.size()).boxed().toList())) {
            if (entities.entityOf(mention) >= 0) {
                noteCoordination(mention);
                Optional<PluralMention> plural = plural(mention);
                if (plural.isPresent()) {
                    settle(mention, plural.get());
                }
            }
        }
        return outcome();
    }

    private Optional<PluralMention> plural(int mention) {
        return PluralMention.of(mentions.get(mention), mentions.parse(), words);
    }

    private void noteCoordination(int mention) {
        List<Integer> conjuncts = Conjuncts.of(mention, mentions, words);
        if (!conjuncts.isEmpty() && before.decisions().get(mention).antecedent() < 0) {
            Set<Integer> set = entitiesOf(conjuncts);
            if (set.size() == conjuncts.size() && !set.contains(entities.entityOf(mention))) {
                bySet.put(set, new Group(mention, conjuncts));
            }
        }
    }

    private void settle(int mention, PluralMention plural) {
        Decision link = before.decisions().get(mention);
        int antecedent = link.antecedent();
        boolean likely = antecedent >= 0 && calibration.apply(link.probability()) >= LIKELY;
        boolean toPlural = antecedent >= 0
                && (PluralMention.isPlural(mentions.get(antecedent), mentions.parse())
                        || plural(antecedent).isPresent());
        boolean toPerson = antecedent >= 0
                && !toPlural
                && OnePerson.isAntecedent(mentions.get(antecedent), plural, mentions.parse());
        if (antecedent >= 0) {
            entities.carry(mention, entities.entityOf(antecedent));
        }
        if (likely && toPlural) {
            confirmCoordination(antecedent, plural);
            return;
        }
        boolean open = !likely || toPerson || plural.count() > 0;
        List<Integer> members = open && threshold <= SEARCH_CONFIDENCE
                ? new MemberSearch(mentions, entities)
                        .members(
                                mention,
                                plural,
                                earlier -> hasMembers(earlier)
                                        || before.decisions().get(earlier).antecedent() == mention)
                : List.of();
        if (!members.isEmpty()) {
            Group group = bySet.computeIfAbsent(entitiesOf(members), set -> new Group(mention, members));
            int entity = group.first() == mention ? entities.newEntity() : entities.entityOf(group.first());
            entities.move(mention, entity, SEARCH_CONFIDENCE);
            groups.put(entity, group);
        } else if (toPerson || (antecedent >= 0 && hasMembers(mention))) {
            detach(mention, link.probability());
        }
    }

    private void confirmCoordination(int antecedent, PluralMention plural) {
        List<Integer> conjuncts = Conjuncts.of(antecedent, mentions, words);
        Group group = bySet.get(entitiesOf(conjuncts));
        boolean speaker = conjuncts.stream().map(mentions::get).anyMatch(CandidateMention::isSpeaker);
        if (group != null
                && group.first() == antecedent
                && plural.admits(conjuncts.size())
                && speaker == plural.includesSpeaker()) {
            groups.put(entities.entityOf(antecedent), group);
        }
    }

    /** Lets a plural begin an entity of its own, or join a like one that has just left the same entity. */
    private void detach(int mention, float probability) {
        Integer last = lastDetached.put(entities.entityOf(mention), mention);
        boolean same = last != null
                && mentions.get(last).family() == mentions.get(mention).family()
                && sentence(mention) - sentence(last) <= 1;
        entities.move(mention, same ? entities.entityOf(last) : entities.newEntity(), same ? probability : 0);
    }

    private int sentence(int mention) {
        return mentions.parse().sentence(mentions.get(mention).head());
    }

    private boolean hasMembers(int mention) {
        return groups.containsKey(entities.entityOf(mention));
    }

    /** A mention that is in no entity gets a negative number of its own. */
    private Set<Integer> entitiesOf(List<Integer> members) {
        return members.stream()
                .map(member -> entities.entityOf(member) < 0 ? -1 - member : entities.entityOf(member))
                .collect(Collectors.toSet());
    }

    private Outcome outcome() {
        Map<Integer, List<Integer>> members = new TreeMap<>();
        groups.values().forEach(group -> members.put(group.first(), group.members()));
        // A conjunct that the detector doubted is a mention after all.
        members.values().stream()
                .flatMap(List::stream)
                .filter(member -> entities.entityOf(member) < 0)
                .forEach(member -> entities.carry(member, entities.newEntity()));
        Outcome after = entities.outcome();
        List<Decision> decisions = new ArrayList<>(after.decisions());
        // A plural that begins a group has no link, so its confidence is that of its members.
        members.keySet().stream()
                .filter(first ->
                        plural(first).isPresent() && decisions.get(first).antecedent() < 0)
                .forEach(first -> decisions.set(first, new Decision(-1, SEARCH_CONFIDENCE, List.of())));
        return after.withEntities(decisions, after.entities()).withMembers(members);
    }
}
