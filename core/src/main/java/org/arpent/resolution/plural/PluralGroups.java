package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;

/** The entities of an outcome while its plurals are moved, in text order, to those of their sets. For one thread. */
final class PluralGroups {
    /**
     * An entity that has members.
     *
     * @param first its first mention
     * @param probability that of these members, or -1 for the conjuncts of a coordination
     */
    private record MemberGroup(int first, List<Integer> members, float probability) {}

    private final Outcome before;
    private final int[] entityBefore;
    private final Regrouping entities;
    private final Map<Integer, MemberGroup> groups = new HashMap<>();

    /** The entities that begin with a coordination. Each becomes a group once a plural refers to it. */
    private final Map<Integer, MemberGroup> offered = new HashMap<>();

    /** For a set of entities, the latest entity that is made of them. */
    private final Map<Set<Integer>, Integer> bySet = new HashMap<>();

    PluralGroups(Outcome before) {
        this.before = before;
        entityBefore = before.entityOfMention();
        entities = new Regrouping(before);
    }

    /** Whether a mention is now of an entity that has members. */
    boolean hasMembers(int mention) {
        return groups.containsKey(entities.entityOf(mention));
    }

    /** The probability that a mention's entity has just these members; 0 if it has others or none, and for -1. */
    float probabilityOf(int mention, int[] members) {
        MemberGroup group = mention < 0 ? null : groups.get(entities.entityOf(mention));
        return group != null
                        && entitiesOf(group.members())
                                .equals(entitiesOf(
                                        Arrays.stream(members).boxed().toList()))
                ? Math.max(0, group.probability())
                : 0;
    }

    /** Takes a mention wherever its antecedent has gone. */
    void follow(int mention, int antecedent) {
        entities.carry(mention, entities.entityOf(antecedent));
    }

    /** Notes the conjuncts of a coordination, if it begins its entity and they are different entities. */
    void offer(int coordination, List<Integer> conjuncts) {
        Set<Integer> set = entitiesOf(conjuncts);
        int entity = entityBefore[coordination];
        if (begins(coordination) && set.size() == conjuncts.size() && !set.contains(entity)) {
            offered.put(entity, new MemberGroup(coordination, conjuncts, -1));
            bySet.put(set, entity);
        }
    }

    /** Makes a group of a plural's entity, if that begins with a coordination. */
    void confirm(int plural) {
        int entity = entities.entityOf(plural);
        MemberGroup group = offered.remove(entity);
        if (group != null) {
            groups.put(entity, group);
        }
    }

    /** Lets a plural begin an entity whose members are unknown. */
    void detach(int plural) {
        entities.move(plural, entities.newEntity(), 0);
    }

    /**
     * Puts a plural in the entity that these members make.
     *
     * @param leaves whether it must leave its entity even if it is the first mention there
     */
    void assign(int plural, int[] members, float probability, boolean leaves) {
        List<Integer> chosen = Arrays.stream(members).boxed().toList();
        Set<Integer> set = entitiesOf(chosen);
        int own = entities.entityOf(plural);
        MemberGroup current = groups.getOrDefault(own, offered.get(own));
        Integer entity =
                current != null && entitiesOf(current.members()).equals(set) ? Integer.valueOf(own) : bySet.get(set);
        if (entity == null) {
            entity = begins(plural) && !leaves && !set.contains(own) ? own : entities.newEntity();
            groups.put(entity, new MemberGroup(plural, chosen, probability));
            bySet.put(set, entity);
        }
        entities.move(plural, entity, probability);
        confirm(plural);
    }

    Outcome outcome() {
        Map<Integer, List<Integer>> members = new TreeMap<>();
        groups.values().forEach(group -> members.put(group.first(), group.members()));
        // A conjunct that the detector doubted is a mention after all.
        members.values().stream()
                .flatMap(List::stream)
                .filter(member -> entities.entityOf(member) < 0)
                .forEach(member -> entities.carry(member, entities.newEntity()));
        Outcome after = entities.outcome();
        List<Decision> decisions = new ArrayList<>(after.decisions());
        groups.values().stream()
                .filter(group -> group.probability() >= 0)
                .forEach(group ->
                        decisions.set(group.first(), opening(decisions.get(group.first()), group.probability())));
        return after.withEntities(decisions, after.entities()).withMembers(members);
    }

    /** The first mention of a group has no link, so its confidence is that of its members. */
    private static Decision opening(Decision decision, float probability) {
        List<Decision.Rival> rivals = decision.rivals().stream()
                .map(rival -> new Decision.Rival(rival.mention(), rival.probability() * (1 - probability)))
                .toList();
        return new Decision(-1, probability, rivals);
    }

    private boolean begins(int mention) {
        int entity = entityBefore[mention];
        return entity >= 0 && before.entities().get(entity).get(0) == mention;
    }

    /** A mention that is in no entity gets a negative number of its own. */
    private Set<Integer> entitiesOf(List<Integer> mentions) {
        return mentions.stream()
                .map(mention -> entities.entityOf(mention) < 0 ? -1 - mention : entities.entityOf(mention))
                .collect(Collectors.toSet());
    }
}
