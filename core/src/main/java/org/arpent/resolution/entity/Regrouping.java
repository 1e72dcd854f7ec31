package org.arpent.resolution.entity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.resolution.candidate.ForwardLinks;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;

/**
 * Moves mentions between the entities of an outcome, and then mends their links, so that all of an entity's mentions but one
 * have an antecedent in it, and no links run in a circle. For one thread.
 */
public final class Regrouping {
    private static final int LONGEST_DETOUR = 8;

    private final Outcome before;
    private final int[] entityOf;
    /** For each mention that was moved, the probability that this was right; else -1. */
    private final float[] moved;

    private int entities;
    private boolean changed;

    public Regrouping(Outcome before) {
        this.before = before;
        entityOf = before.entityOfMention();
        entities = before.entities().size();
        moved = new float[entityOf.length];
        Arrays.fill(moved, -1);
    }

    /** The number of the mention's entity, or -1. At first it is an index into {@link Outcome#entities}. */
    public int entityOf(int mention) {
        return entityOf[mention];
    }

    /** The number of an entity that has no mention yet. */
    public int newEntity() {
        return entities++;
    }

    /** Puts a mention in an entity, with the probability that it belongs there; -1 drops it from the result. */
    public void move(int mention, int entity, float probability) {
        if (entityOf[mention] != entity) {
            entityOf[mention] = entity;
            moved[mention] = probability;
            changed = true;
        }
    }

    /** The same for a mention whose link stays as good as it was, because its antecedent moves too. */
    public void carry(int mention, int entity) {
        changed |= entityOf[mention] != entity;
        entityOf[mention] = entity;
    }

    public Outcome outcome() {
        if (!changed) {
            return before;
        }
        Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
        List<Decision> decisions = new ArrayList<>(before.decisions());
        ForwardLinks forward = new ForwardLinks(entityOf.length);
        for (int mention = 0; mention < entityOf.length; mention++) {
            if (entityOf[mention] >= 0) {
                List<Integer> earlier = groups.computeIfAbsent(entityOf[mention], any -> new ArrayList<>(1));
                int at = earlier.size() - 1;
                while (at >= 0 && forward.awaited(earlier.get(at), mention) >= 0) {
                    at--;
                }
                decisions.set(mention, mended(mention, at < 0 ? -1 : earlier.get(at)));
                forward.add(mention, decisions.get(mention).antecedent());

                earlier.add(mention);
            }
        }
        return before.withEntities(decisions, List.copyOf(groups.values()));
    }

    private Decision mended(int mention, int nearest) {
        Decision decision = before.decisions().get(mention);
        int antecedent = antecedent(mention, nearest);
        boolean rivalJoined = false;
        for (Decision.Rival rival : decision.rivals()) {
            rivalJoined |= entityOf[rival.mention()] == entityOf[mention];
        }
        if (antecedent == decision.antecedent() && !rivalJoined && (moved[mention] < 0 || antecedent < 0)) {
            return decision;
        }
        float probability = decision.probability();
        List<Decision.Rival> rivals = new ArrayList<>();
        for (Decision.Rival rival : decision.rivals()) {
            if (entityOf[rival.mention()] == entityOf[mention]) {
                probability += rival.probability();
            } else {
                rivals.add(rival);
            }
        }
        if (moved[mention] >= 0) {
            probability = moved[mention];
        } else if (decision.antecedent() < 0 && nearest >= 0) {
            // It began its entity, and is now as sure of the mention before it as that one was of joining.
            probability = Math.max(moved[nearest], 0);
        }
        float rest = 1 - probability;
        rivals.replaceAll(
                rival -> new Decision.Rival(rival.mention(), Math.min(rival.probability(), Math.max(rest, 0))));
        return new Decision(antecedent, Math.min(1, probability), List.copyOf(rivals));
    }

    /** The first mention of its own entity on the way back along its old links, or else the nearest. */
    private int antecedent(int mention, int nearest) {
        int at = before.decisions().get(mention).antecedent();
        for (int step = 0; at >= 0 && step < LONGEST_DETOUR; step++) {
            if (entityOf[at] == entityOf[mention] && (step == 0 || at < mention)) {
                return at;
            }
            at = before.decisions().get(at).antecedent();
        }
        return nearest;
    }
}
