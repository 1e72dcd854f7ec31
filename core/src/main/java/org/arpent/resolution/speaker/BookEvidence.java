package org.arpent.resolution.speaker;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.Cue.Role;
import org.arpent.resolution.speaker.SpeakerCandidates.Candidate;

/**
 * What a whole book tells of its speakers, and the training excerpts cannot teach: they are short, have few characters,
 * and have lost their paragraphs. These weights add to the learned ones, and were set on whole novels. Immutable.
 */
final class BookEvidence {
    /** No run of untagged turns may outweigh a "said Ann". */
    private static final double SURE_TAG = 10;

    /** Ann hesitated. "I think so." */
    private static final double ACTS_JUST_BEFORE = 1;

    private static final double SPOKEN_OF = -1;
    private static final double PRESENT = 0.5;
    /** The {@link Presence} granted to everyone, the unknown speaker too, since some are never named. */
    private static final double LEAST_PRESENCE = 0.3;

    private static final double HABIT = 0.7;

    private final CandidateMentions mentions;
    private final int[] entityOf;
    private final Presence presence;
    private final FormsOfAddress forms;

    private BookEvidence(List<SpeechTurn> turns, Outcome outcome, Quotations speech) {
        mentions = outcome.mentions();
        entityOf = outcome.entityOfMention();
        presence = new Presence(turns, mentions, entityOf, speech);
        forms = new FormsOfAddress(turns, mentions, entityOf);
    }

    /** The {@link SpeakerCandidates} of each turn, with this evidence in their priors. */
    static List<List<Candidate>> candidates(List<SpeechTurn> turns, Outcome outcome, Quotations speech) {
        BookEvidence evidence = new BookEvidence(turns, outcome, speech);
        List<List<Candidate>> all = SpeakerCandidates.of(turns, outcome, speech);
        return IntStream.range(0, turns.size())
                .mapToObj(t -> all.get(t).stream()
                        .map(one -> evidence.weighed(one, turns.get(t)))
                        .toList())
                .toList();
    }

    private Candidate weighed(Candidate candidate, SpeechTurn turn) {
        int entity = candidate.entity();
        if (entity == SpeakerCandidates.UNKNOWN) {
            return candidate;
        }
        double score = PRESENT * StrictMath.log1p(presence.around(turn, entity) / LEAST_PRESENCE)
                + HABIT * forms.fit(turn, entity);
        if (own(turn, Role.TAG_AFTER, entity)
                .anyMatch(tag -> tag == turn.tag() && SpeechTags.isSure(mentions.get(tag)))) {
            score += SURE_TAG;
        }
        if (turn.tag() < 0
                && turn.gap() == SpeechTurn.Gap.SHORT
                && own(turn, Role.ACTOR_BEFORE, entity).findAny().isPresent()) {
            score += ACTS_JUST_BEFORE;
        }
        if (own(turn, Role.TOPIC, entity).anyMatch(topic -> mentions.get(topic).kind() == CandidateMention.Kind.NAME)) {
            score += SPOKEN_OF;
        }
        return new Candidate(entity, candidate.features(), candidate.prior() + (float) score);
    }

    private IntStream own(SpeechTurn turn, Role role, int entity) {
        return turn.mentions(role).filter(mention -> entityOf[mention] == entity);
    }
}
