package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Quote;
import org.arpent.document.Span;
import org.arpent.learn.Weights;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Attribution;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.SpeakerChain.Marginals;

/**
 * Chooses who says each turn. Then the tag's "she" and the turn's "I" are the speaker, and its "you" and "my dear" are
 * the hearer. In a language without weights, only a tag that has a name or "I" gives a speaker.
 *
 * @param trusted whether a choice of this probability may move a mention
 */
public record SpeakerStage(List<SpeechTurn> turns, DoublePredicate trusted) implements EntityStage {
    /** Below this, the speaker counts as unknown. */
    private static final float LEAST_PROBABILITY = 0.25f;

    /**
     * The chain takes tags and entities as given. This is how often its surest choices are right on the dev texts; and the
     * same where the tag has a pronoun or a description, whose entity rests on links.
     */
    private static final float READ_RIGHTLY = 0.97f;

    private static final float PRONOUN_READ_RIGHTLY = 0.91f;
    private static final float DESCRIPTION_READ_RIGHTLY = 0.75f;

    /** How often whoever speaks just before or after a turn is its hearer, and how often a vocative is. */
    private static final float PARTNER = 0.85f;

    private static final float CALLED = 0.95f;

    /** An entity, or -1, and its probability. */
    private record Choice(int entity, float probability) {
        static final Choice NONE = new Choice(-1, 0);
    }

    @Override
    public Outcome apply(Outcome outcome) {
        if (turns.isEmpty()) {
            return outcome;
        }
        Dialogue dialogue = new Dialogue(outcome, turns);
        List<Choice> speakers = outcome.mentions()
                .text()
                .language()
                .weights("speakers")
                .map(weights -> speakers(dialogue, weights))
                .orElseGet(() -> IntStream.range(0, turns.size())
                        .mapToObj(t -> new Choice(dialogue.sureSpeaker(t), READ_RIGHTLY))
                        .toList());
        Regrouping regrouping = new Regrouping(outcome);
        Choice hearer = Choice.NONE;
        for (int t = 0; t < turns.size(); t++) {
            int subject = turns.get(t).tag().subject();
            if (dialogue.entityOf(subject) >= 0 && !dialogue.admits(t, dialogue.entityOf(subject))) {
                // The tag binds even if the speaker stays unknown: its "she" is not Tobias.
                regrouping.move(subject, regrouping.newEntity(), READ_RIGHTLY);
            }
            hearer = hearer(t, dialogue, speakers, hearer);
            settle(turns.get(t), speakers.get(t), hearer, outcome.mentions(), regrouping);
        }
        Map<Integer, Integer> examples = new HashMap<>();
        for (int mention = 0; mention < outcome.mentions().size(); mention++) {
            examples.putIfAbsent(regrouping.entityOf(mention), mention);
        }
        examples.remove(-1);
        List<Attribution> quotations = new ArrayList<>();
        for (int t = 0; t < turns.size(); t++) {
            for (Quote quote : turns.get(t).quotes()) {
                quotations.add(new Attribution(
                        quote.words(),
                        examples.getOrDefault(speakers.get(t).entity(), -1),
                        speakers.get(t).probability()));
            }
        }
        return regrouping.outcome().withQuotations(quotations);
    }

    private static List<Choice> speakers(Dialogue dialogue, Weights weights) {
        SpeakerFeatures features = new SpeakerFeatures(dialogue, new BitSet());
        List<Choice> speakers = new ArrayList<>();
        for (Span conversation : dialogue.conversations()) {
            List<SpeakerChoice> choices =
                    conversation.positions().mapToObj(features::of).toList();
            Marginals[] marginals = new SpeakerChain(choices, feature -> weight(weights, feature)).marginals();
            for (int t = 0; t < marginals.length; t++) {
                int subject = dialogue.turns.get(speakers.size()).tag().subject();
                float trust = subject < 0 || SpeechTags.isSure(dialogue.mentions.get(subject))
                        ? READ_RIGHTLY
                        : dialogue.mentions.get(subject).isPronoun() ? PRONOUN_READ_RIGHTLY : DESCRIPTION_READ_RIGHTLY;
                speakers.add(best(choices.get(t).entities(), marginals[t].candidates(), trust));
            }
        }
        return speakers;
    }

    private static Choice best(int[] entities, double[] probabilities, float trust) {
        Choice best = Choice.NONE;
        for (int i = 0; i < entities.length; i++) {
            float probability = trust * (float) probabilities[i];
            if (entities[i] != SpeakerChoice.UNKNOWN && probability > Math.max(LEAST_PROBABILITY, best.probability())) {
                best = new Choice(entities[i], probability);
            }
        }
        return best;
    }

    private static double weight(Weights weights, int feature) {
        int row = weights.find(feature);
        return row < 0 ? 0 : weights.get(row, 0);
    }

    /** Whom the turn calls by name or its tag names; else the other party of the conversation. */
    private static Choice hearer(int t, Dialogue dialogue, List<Choice> speakers, Choice earlier) {
        List<SpeechTurn> turns = dialogue.turns;
        SpeechTurn turn = turns.get(t);
        int speaker = speakers.get(t).entity();
        int told = dialogue.entityOf(turn.tag().hearer());
        OptionalInt called = IntStream.concat(dialogue.called(t), IntStream.of(told))
                .filter(entity -> entity >= 0 && entity != speaker)
                .findFirst();
        if (called.isPresent()) {
            return new Choice(called.getAsInt(), CALLED);
        }
        Choice before = turn.gap().keepsConversation() ? speakers.get(t - 1) : Choice.NONE;
        Choice after = t + 1 < turns.size() && turns.get(t + 1).gap() != SpeechTurn.Gap.BREAK
                ? speakers.get(t + 1)
                : Choice.NONE;
        for (Choice partner : List.of(before, after)) {
            if (partner.entity() >= 0 && partner.entity() != speaker) {
                return new Choice(partner.entity(), PARTNER * partner.probability());
            }
        }
        return turn.gap() != SpeechTurn.Gap.BREAK && speakers.get(t - 1).entity() == speaker ? earlier : Choice.NONE;
    }

    private void settle(
            SpeechTurn turn, Choice speaker, Choice hearer, CandidateMentions mentions, Regrouping regrouping) {
        turn.tags().stream()
                .map(SpeechTag::subject)
                .filter(subject -> !SpeechTags.isSure(mentions.get(subject)) && speaker.probability() > 0.5f)
                .forEach(subject -> move(List.of(subject), speaker, regrouping));
        List<Integer> selves = new ArrayList<>();
        List<Integer> others = new ArrayList<>();
        for (Quote quote : turn.quotes()) {
            quote.words()
                    .positions()
                    .map(mentions::headedBy)
                    .filter(mention -> mention >= 0 && regrouping.entityOf(mention) >= 0)
                    .forEach(mention -> {
                        CandidateMention phrase = mentions.get(mention);
                        if (phrase.isSpeaker()) {
                            selves.add(mention);
                        } else if (phrase.agreement().person() == 2) {
                            others.add(mention);
                        }
                    });
        }
        turn.vocatives().stream()
                .filter(mention -> mentions.get(mention).kind() == CandidateMention.Kind.NOMINAL
                        && mentions.get(mention).agreement().number() != AgreementTraits.Count.PLURAL)
                .filter(any -> hearer.entity() >= 0)
                .forEach(others::add);
        move(selves, speaker, regrouping);
        move(others, hearer, regrouping);
        // Whoever "you" is, it is not the speaker.
        List<Integer> confused = others.stream()
                .filter(mention -> speaker.entity() >= 0 && regrouping.entityOf(mention) == speaker.entity())
                .toList();
        int apart = regrouping.newEntity();
        confused.forEach(mention -> regrouping.move(mention, apart, CALLED));
    }

    private void move(List<Integer> some, Choice choice, Regrouping regrouping) {
        if (choice.entity() >= 0 && trusted.test(choice.probability())) {
            some.forEach(mention -> regrouping.move(mention, choice.entity(), choice.probability()));
        }
    }
}
