package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.Alias.Kind;

/**
 * Finds from the conversations of the whole text who goes by a description or a pet name, and what the narrator is called.
 * It joins the aliases that the {@link AliasVotes} leave in no doubt. For one thread.
 */
public final class AliasStage {
    /** In a short text, fewer votes give the narrator a name. */
    private static final int TURNS_PER_VOTE = 25;

    /** The probability that two speakers of one description are one. */
    private static final float SAME_DESCRIPTION = 0.85f;

    private final Dialogue dialogue;
    private final AliasVotes aliases;
    private final Regrouping regrouping;

    /** For each alias that has been joined to another. */
    private final Map<Alias, Float> probabilities = new HashMap<>();

    private AliasStage(Dialogue dialogue) {
        this.dialogue = dialogue;
        aliases = new AliasVotes(dialogue);
        regrouping = new Regrouping(dialogue.outcome);
    }

    /** The stage, for a text with these turns. */
    public static EntityStage of(List<SpeechTurn> turns) {
        return outcome -> {
            AliasStage stage = new AliasStage(new Dialogue(outcome, turns));
            stage.joinAll();
            stage.aliases.names.values().stream()
                    .filter(stage.probabilities::containsKey)
                    .forEach(stage::moveName);
            stage.moveDescriptions();
            return stage.regrouping.outcome();
        };
    }

    /** Those with most votes go first, since a join gathers the evidence of both. */
    private void joinAll() {
        List<Alias> all = new ArrayList<>(aliases.descriptions.values());
        all.addAll(aliases.names.values());
        all.sort(Comparator.comparingInt(
                alias -> -alias.votes.values().stream().max(Integer::compare).orElse(0)));
        for (Alias alias : all) {
            alias.votes.keySet().stream()
                    .filter(other -> alias.mayJoin(other)
                            && (other.entity >= 0 || dialogue.isCapitalised(other.mentions.get(0))))
                    .max(Comparator.comparingInt(alias::votesFor))
                    .ifPresent(best -> joinIfSure(alias, best));
        }
    }

    /** The votes must be twice those for people who cannot be the other, and account for many of the calls. */
    private void joinIfSure(Alias alias, Alias other) {
        int votes = alias.votesFor(other);
        int rivals = alias.votes.keySet().stream()
                .filter(rival -> !rival.equals(other) && alias.mayJoin(rival) && !rival.mayJoin(other))
                .mapToInt(rival -> Math.max(0, alias.votesFor(rival)))
                .sum();
        boolean answers = AliasVotes.ENOUGH * votes >= alias.calls
                && (alias.kind == Kind.DESCRIPTION || other.kind == Kind.NARRATOR || alias.calls > 1);
        boolean nameless = other.kind == Kind.NARRATOR && !other.named;
        if (votes
                        >= (nameless
                                ? Math.min(AliasVotes.ENOUGH, 1 + dialogue.turns.size() / TURNS_PER_VOTE)
                                : AliasVotes.ENOUGH)
                && votes >= 2 * rivals
                && answers) {
            probabilities.put(alias, votes / (votes + rivals + 0.5f));
            alias.join(other);
        }
    }

    /** The narrator takes what others say of the name, but no "he" of the narration. */
    private void moveName(Alias alias) {
        for (int mention : dialogue.outcome.entities().get(alias.entity)) {
            if (dialogue.isPersonsName(mention)) {
                regrouping.move(mention, alias.bearer().entity, probabilities.getOrDefault(alias, 1f));
            } else if (alias.bearer().kind != Kind.NARRATOR || !dialogue.isNarrated(mention)) {
                regrouping.carry(mention, alias.bearer().entity);
            }
        }
    }

    /** A description goes to its bearer, or else to a stranger of its own, and takes along what is linked to it. */
    private void moveDescriptions() {
        CandidateMentions mentions = dialogue.mentions;
        Map<Alias, Integer> strangers = new HashMap<>();
        Map<Integer, Integer> moved = new HashMap<>();
        for (Alias alias : aliases.descriptions.values()) {
            Alias bearer = alias.bearer();
            for (int mention : alias.mentions) {
                boolean known = bearer.entity >= 0
                        && (dialogue.isCapitalised(mention) || dialogue.isPresent(bearer.entity, mention));
                // The grouping of names has already settled "the Pentagon".
                boolean settled = mentions.identities().of(mention) >= 0;
                if (known || (!settled && (dialogue.isCapitalised(mention) || isMislinked(mention, alias)))) {
                    moved.put(
                            mention,
                            known ? bearer.entity : strangers.computeIfAbsent(bearer, any -> regrouping.newEntity()));
                    regrouping.move(mention, moved.get(mention), probabilities.getOrDefault(alias, SAME_DESCRIPTION));
                }
            }
        }
        for (int mention = 0; mention < mentions.size() && !moved.isEmpty(); mention++) {
            Integer target = moved.get(dialogue.outcome.decisions().get(mention).antecedent());
            if (target != null
                    && !moved.containsKey(mention)
                    && dialogue.entityOf(mention) >= 0
                    && !dialogue.isPersonsName(mention)
                    && !dialogue.isNarrator(mention)) {
                moved.put(mention, target);
                regrouping.carry(mention, target);
            }
        }
    }

    /** Whether a description was linked to someone who cannot be meant, or who is not there. */
    private boolean isMislinked(int mention, Alias alias) {
        int entity = dialogue.entityOf(mention);
        Alias linked = aliases.names.get(entity);
        return entity >= 0
                && (!dialogue.profile(entity)
                                .admits(dialogue.mentions.get(mention).agreement())
                        || (linked != null
                                && (!alias.mayJoin(linked.bearer()) || !dialogue.isPresent(entity, mention))));
    }
}
