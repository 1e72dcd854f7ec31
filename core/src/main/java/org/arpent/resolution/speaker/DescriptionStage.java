package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.language.Gender;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Wording;

/**
 * Finds who is meant by the tags that describe their speaker, from the whole text. "The doctor" is Dr. Vane if the two
 * keep taking the same side in conversations and hardly ever answer each other.
 */
public final class DescriptionStage implements EntityStage {
    /** The least votes that decide. */
    private static final int ENOUGH = 3;
    /** How many votes it costs to answer someone, or to call them. */
    private static final int OPPOSED = 2;

    private static final int FARTHEST_TURN = 6;

    @Override
    public Outcome apply(Outcome outcome) {
        Dialogue dialogue = new Dialogue(outcome);
        CandidateMentions mentions = outcome.mentions();
        Map<Integer, List<Integer>> turnsByNoun = new LinkedHashMap<>();
        for (int t = 0; t < dialogue.turns.size(); t++) {
            int subject = dialogue.turns.get(t).tag().subject();
            if (subject >= 0 && isDescription(mentions, subject)) {
                Wording wording = mentions.get(subject).wording();
                int noun = dialogue.sureSpeaker(t) < 0 ? wording.lemma() : wording.core();
                turnsByNoun.computeIfAbsent(noun, any -> new ArrayList<>()).add(t);
            }
        }
        if (turnsByNoun.isEmpty()) {
            return outcome;
        }
        Regrouping regrouping = new Regrouping(outcome);
        turnsByNoun.values().forEach(turns -> turns.forEach(turn -> detach(turn, dialogue, regrouping)));
        turnsByNoun.values().forEach(turns -> settle(turns, dialogue, regrouping));
        return regrouping.outcome();
    }

    /** A noun phrase, or a name that is only a capitalised one: "the Coroner". */
    private static boolean isDescription(CandidateMentions mentions, int mention) {
        CandidateMention phrase = mentions.get(mention);
        Parse parse = mentions.parse();
        int start = phrase.span().start();
        return phrase.kind() == CandidateMention.Kind.NOMINAL
                || (parse.feature(start, "PronType").equals("Art")
                        && parse.isCapitalised(start + 1)
                        && phrase.wording().title() == 0
                        && mentions.text().senses(phrase.wording().coreEnd() - 1).length > 0);
    }

    /** Undoes a link that goes against the noun's gender, as from "his sister" to Paul. */
    private static void detach(int turn, Dialogue dialogue, Regrouping regrouping) {
        int subject = dialogue.turns.get(turn).tag().subject();
        int entity = dialogue.entityOf(subject);
        Gender gender = dialogue.mentions.get(subject).agreement().gender();
        if (entity >= 0
                && dialogue.sureSpeaker(turn) < 0
                && AgreementTraits.differ(gender, dialogue.profile(entity).gender())) {
            regrouping.move(subject, regrouping.newEntity(), 1);
        }
    }

    /** Gives the tags of one noun to the entity that has most of the votes. */
    private static void settle(List<Integer> turns, Dialogue dialogue, Regrouping regrouping) {
        Map<Integer, Integer> votes = new TreeMap<>();
        turns.forEach(turn -> vote(turn, dialogue, votes));
        CandidateMention noun =
                dialogue.mentions.get(dialogue.turns.get(turns.get(0)).tag().subject());
        votes.entrySet()
                .removeIf(vote -> vote.getKey() < 0
                        || vote.getValue() <= 0
                        || !dialogue.profile(vote.getKey()).admits(noun.agreement()));
        int all = votes.values().stream().mapToInt(Integer::intValue).sum();
        Map.Entry<Integer, Integer> best =
                votes.entrySet().stream().max(Map.Entry.comparingByValue()).orElse(Map.entry(-1, 0));
        if (best.getValue() < ENOUGH || 3 * best.getValue() < 2 * all) {
            return;
        }
        int target = regrouping.entityOf(
                dialogue.outcome.entities().get(best.getKey()).get(0));
        float probability = best.getValue() / (all + 1f);
        for (int turn : turns) {
            int subject = dialogue.turns.get(turn).tag().subject();
            int old = regrouping.entityOf(subject);
            // A name has one bearer throughout the text, so all its entity moves.
            IntStream moved = dialogue.sureSpeaker(turn) >= 0 && old != target
                    ? IntStream.range(0, dialogue.mentions.size())
                            .filter(mention -> regrouping.entityOf(mention) == old)
                    : IntStream.of(subject);
            moved.forEach(mention -> regrouping.move(mention, target, probability));
        }
    }

    /** Adds the votes of one turn, and of those around it until another tag shows who has its side. */
    private static void vote(int turn, Dialogue dialogue, Map<Integer, Integer> votes) {
        dialogue.called(turn).forEach(entity -> votes.merge(entity, -OPPOSED, Integer::sum));
        for (int side = -1; side <= 1; side += 2) {
            for (int step = 1;
                    step <= FARTHEST_TURN
                            && dialogue.gapTowards(turn + side * step, side).keepsConversation();
                    step++) {
                int at = turn + side * step;
                int speaker = dialogue.sureSpeaker(at);
                int subject = dialogue.turns.get(at).tag().subject();
                if (step == 1) {
                    votes.merge(speaker, -OPPOSED, Integer::sum);
                    dialogue.called(at)
                            .filter(entity -> dialogue.tagCount(entity) > 0)
                            .forEach(entity -> votes.merge(entity, 1, Integer::sum));
                } else if (step % 2 == 0
                        && subject >= 0
                        && !dialogue.mentions.get(subject).isPronoun()) {
                    votes.merge(speaker == dialogue.sureSpeaker(turn) ? -1 : speaker, 1, Integer::sum);
                    break;
                }
            }
        }
    }
}
