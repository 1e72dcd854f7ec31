package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.analysis.quotation.Quote;
import org.arpent.learn.Weights;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Attribution;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.SpeakerCandidates.Candidate;

/**
 * Chooses who says each turn. Then the tag's "she" and the turn's "I" are the speaker, and its "you" and "my dear" are
 * the hearer.
 *
 * @param trusted whether a choice of this probability may move a mention
 */
public record SpeakerStage(DoublePredicate trusted) implements EntityStage {
    private static final Weights NO_WEIGHTS = Weights.of(new int[0], 1, any -> new float[1], 1);

    /** Below this, the speaker counts as unknown. */
    private static final float LEAST_PROBABILITY = 0.15f;

    /** How often whoever speaks just before or after a turn is its hearer, and how often a vocative is. */
    private static final float PARTNER = 0.85f;

    private static final float CALLED = 0.95f;

    /** An entity, or -1, and its probability. */
    private record Choice(int entity, float probability) {
        static final Choice NONE = new Choice(-1, 0);
    }

    @Override
    public Outcome apply(Outcome outcome) {
        List<SpeechTurn> turns = SpeechTurns.of(outcome);
        if (turns.isEmpty()) {
            return outcome;
        }
        List<Choice> speakers = speakers(turns, outcome);
        Regrouping regrouping = new Regrouping(outcome);
        int[] entityOf = outcome.entityOfMention();
        Choice hearer = Choice.NONE;
        for (int t = 0; t < turns.size(); t++) {
            hearer = hearer(t, turns, speakers, hearer, outcome.mentions(), entityOf);
            settle(turns.get(t), speakers.get(t), hearer, outcome.mentions(), regrouping);
        }
        Map<Integer, Integer> examples = new HashMap<>();
        for (int mention = 0; mention < entityOf.length; mention++) {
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

    private List<Choice> speakers(List<SpeechTurn> turns, Outcome outcome) {
        AnalysedText text = outcome.mentions().text();
        Quotations speech = text.quotations();
        Weights weights = text.language().weights("speakers").orElse(NO_WEIGHTS);
        SpeakerChain chain = new SpeakerChain(
                turns,
                BookEvidence.candidates(turns, outcome, speech),
                speech.hasParagraphs(),
                feature -> weight(weights, feature));
        double[][] probabilities = chain.probabilities((feature, count) -> {});
        List<Choice> speakers = new ArrayList<>();
        for (int t = 0; t < turns.size(); t++) {
            Choice best = Choice.NONE;
            List<Candidate> candidates = chain.candidates(t);
            for (int i = 0; i < candidates.size(); i++) {
                if (candidates.get(i).entity() != SpeakerCandidates.UNKNOWN
                        && probabilities[t][i] > Math.max(LEAST_PROBABILITY, best.probability())) {
                    best = new Choice(candidates.get(i).entity(), (float) probabilities[t][i]);
                }
            }
            speakers.add(best);
        }
        return speakers;
    }

    private static double weight(Weights weights, int feature) {
        int row = weights.find(feature);
        return row < 0 ? 0 : weights.get(row, 0);
    }

    /** Whom the turn calls by name or its tag names; else the other party of the conversation. */
    private static Choice hearer(
            int t,
            List<SpeechTurn> turns,
            List<Choice> speakers,
            Choice earlier,
            CandidateMentions mentions,
            int[] entityOf) {
        SpeechTurn turn = turns.get(t);
        int speaker = speakers.get(t).entity();
        OptionalInt called = IntStream.concat(
                        turn.mentions(Cue.Role.VOCATIVE)
                                .filter(mention -> mentions.get(mention).kind() == CandidateMention.Kind.NAME),
                        turn.mentions(Cue.Role.HEARER))
                .map(mention -> entityOf[mention])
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
        turn.cues().stream()
                .filter(cue -> cue.role().isTag() && mentions.get(cue.mention()).kind() != CandidateMention.Kind.NAME)
                .filter(cue -> !mentions.get(cue.mention()).isSpeaker() && speaker.probability() > 0.5f)
                .forEach(cue -> move(List.of(cue.mention()), speaker, regrouping));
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
        turn.mentions(Cue.Role.VOCATIVE)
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
