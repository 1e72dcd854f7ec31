package org.arpent.resolution.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.arpent.resolution.candidate.ForwardLinks;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * A decoded document.
 *
 * @param decisions one for each candidate mention
 * @param entities the mentions of each entity, all in text order. A detection that is unlikely and that nothing links
 *     to is in none
 * @param members for a mention of a plural entity, a mention of each entity that it is made of
 */
public record Outcome(
        CandidateMentions mentions,
        List<Decision> decisions,
        List<List<Integer>> entities,
        List<Attribution> quotations,
        Map<Integer, List<Integer>> members) {
    private static final float LIKELY = 0.5f;

    /** An outcome of links alone. */
    public Outcome(CandidateMentions mentions, List<Decision> decisions, List<List<Integer>> entities) {
        this(mentions, decisions, entities, List.of(), Map.of());
    }

    public Outcome withEntities(List<Decision> decisions, List<List<Integer>> entities) {
        return new Outcome(mentions, decisions, entities, quotations, members);
    }

    public Outcome withQuotations(List<Attribution> quotations) {
        return new Outcome(mentions, decisions, entities, quotations, members);
    }

    public Outcome withMembers(Map<Integer, List<Integer>> members) {
        return new Outcome(mentions, decisions, entities, quotations, members);
    }

    /** For each candidate mention, the index of its entity, or -1. */
    public int[] entityOfMention() {
        int[] entityOf = new int[mentions.size()];
        Arrays.fill(entityOf, -1);
        for (int entity = 0; entity < entities.size(); entity++) {
            for (int mention : entities.get(entity)) {
                entityOf[mention] = entity;
            }
        }
        return entityOf;
    }

    /** Whole entities' mentions in text order, except that each is put off until its antecedent has come. */
    public List<Integer> inOrderOfLinks(List<Integer> inTextOrder) {
        List<Integer> order = new ArrayList<>(inTextOrder.size());
        Set<Integer> waiting = new HashSet<>();
        Map<Integer, List<Integer>> followers = new HashMap<>();
        for (int mention : inTextOrder) {
            int antecedent = decisions.get(mention).antecedent();
            if (antecedent > mention || waiting.contains(antecedent)) {
                waiting.add(mention);
                followers.computeIfAbsent(antecedent, any -> new ArrayList<>()).add(mention);
                continue;
            }
            order.add(mention);
            for (int at = order.size() - 1; at < order.size() && !waiting.isEmpty(); at++) {
                waiting.remove(order.get(at));
                order.addAll(followers.getOrDefault(order.get(at), List.of()));
            }
        }
        return order;
    }

    public static Outcome of(CandidateMentions mentions, List<CandidateScores> links, MentionPartition partition) {
        List<Decision> decisions = new ArrayList<>(mentions.size());
        ForwardLinks forward = new ForwardLinks(mentions.size());
        for (int right = 0; right < mentions.size(); right++) {
            decisions.add(Decision.of(right, links.get(right), partition, forward));
            forward.add(right, decisions.get(right).antecedent());
        }
        return new Outcome(mentions, decisions, group(mentions, partition));
    }

    /** This outcome with only the links whose probability passes the test. */
    public Outcome keeping(DoublePredicate trusted) {
        MentionPartition partition = new MentionPartition(mentions.size());
        List<Decision> kept = new ArrayList<>(decisions);
        // A decoder may have merged by more than each mention's best link, so an entity that loses none stays whole.
        for (List<Integer> entity : entities) {
            if (entity.stream()
                    .map(decisions::get)
                    .allMatch(d -> d.antecedent() < 0 || trusted.test(d.probability()))) {
                entity.forEach(mention -> partition.merge(mention, entity.get(0)));
            }
        }
        for (int mention = 0; mention < kept.size(); mention++) {
            Decision decision = kept.get(mention);
            if (decision.antecedent() >= 0 && trusted.test(decision.probability())) {
                partition.merge(mention, decision.antecedent());
            } else if (decision.antecedent() >= 0) {
                kept.set(mention, decision.unlinked());
            }
        }
        return new Outcome(mentions, kept, group(mentions, partition));
    }

    /** This outcome without some mentions. A mention whose antecedent is among them begins an entity. */
    public Outcome without(Predicate<CandidateMention> unwanted) {
        IntPredicate dropped = mention -> mention >= 0 && unwanted.test(mentions.get(mention));
        MentionPartition partition = new MentionPartition(mentions.size());
        List<Decision> kept = new ArrayList<>(decisions);
        for (List<Integer> entity : entities) {
            boolean whole = entity.stream().noneMatch(dropped::test);
            for (int mention : entity) {
                Decision decision = decisions.get(mention);
                if (whole) {
                    partition.merge(mention, entity.get(0));
                } else if (dropped.test(decision.antecedent())) {
                    decision = decision.unlinked();
                } else if (decision.antecedent() >= 0 && !dropped.test(mention)) {
                    partition.merge(mention, decision.antecedent());
                }
                List<Decision.Rival> rivals = decision.rivals().stream()
                        .filter(rival -> !dropped.test(rival.mention()))
                        .toList();
                kept.set(mention, new Decision(decision.antecedent(), decision.probability(), rivals));
            }
        }
        List<List<Integer>> left = group(mentions, partition).stream()
                .filter(entity -> !dropped.test(entity.get(0)))
                .toList();
        return new Outcome(mentions, kept, left);
    }

    private static List<List<Integer>> group(CandidateMentions mentions, MentionPartition partition) {
        Map<Integer, List<Integer>> entities = new LinkedHashMap<>();
        for (int mention = 0; mention < mentions.size(); mention++) {
            entities.computeIfAbsent(partition.entityOf(mention), first -> new ArrayList<>(1))
                    .add(mention);
        }
        return entities.values().stream()
                .filter(entity -> entity.size() > 1
                        || mentions.get(entity.get(0)).detection().likelihood() >= LIKELY)
                .toList();
    }
}
