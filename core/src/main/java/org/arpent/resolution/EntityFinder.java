package org.arpent.resolution;

import java.util.List;
import java.util.function.Consumer;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.entity.CrossingMentions;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.NonWords;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.name.IdentityStage;
import org.arpent.resolution.name.KnownNames;
import org.arpent.resolution.name.KnownNarrator;
import org.arpent.resolution.name.Naming;
import org.arpent.resolution.plural.PluralStage;
import org.arpent.resolution.speaker.AliasStage;
import org.arpent.resolution.speaker.LabelledSpeakers;
import org.arpent.resolution.speaker.SpeakerStage;
import org.arpent.resolution.speaker.SpeechTurn;
import org.arpent.resolution.speaker.SpeechTurns;

/**
 * The way from a text's mentions to its entities: group the names, link, decode, and then work on whole entities.
 *
 * @param known the names that the user listed
 * @param threshold the lowest confidence to keep
 * @param reasons whether to record why each link was made
 */
public record EntityFinder(
        LinkModel links,
        Calibration calibration,
        Decoding decoding,
        KnownNames known,
        double threshold,
        boolean reasons) {

    /** The entities, and what they rest on. */
    public record Found(ScoredLinks scored, Outcome outcome, Naming naming) {}

    /** A finder with the default settings. */
    public EntityFinder(LinkModel links, Calibration calibration) {
        this(links, calibration, Decoding.BEST_FIRST, KnownNames.NONE, 0, false);
    }

    public Found find(CandidateMentions detected, Consumer<String> warnings) {
        Naming naming = Naming.of(detected, known);
        List<SpeechTurn> turns = SpeechTurns.of(naming.mentions());
        return after(
                identify(naming, turns, warnings),
                new SpeakerStage(turns, this::isTrusted),
                new CrossingMentions(),
                PluralStage.of(detected.text().language(), calibration, threshold));
    }

    /** The way as far as the speakers, whose weights are learned on what this gives. */
    public Found identify(CandidateMentions detected, Consumer<String> warnings) {
        Naming naming = Naming.of(detected, known);
        return identify(naming, SpeechTurns.of(naming.mentions()), warnings);
    }

    private Found identify(Naming naming, List<SpeechTurn> turns, Consumer<String> warnings) {
        ScoredLinks scored = ScoredLinks.link(links, naming.mentions(), reasons);
        // The first two stages follow links, so they come before any that merges entities without one.
        return after(
                new Found(scored, scored.decode(decoding, warnings), naming),
                outcome -> threshold > 0 ? outcome.keeping(this::isTrusted) : outcome,
                new NonWords(),
                new IdentityStage(naming),
                LabelledSpeakers::apply,
                new KnownNarrator(naming),
                AliasStage.of(turns));
    }

    private static Found after(Found found, EntityStage... stages) {
        Outcome outcome = found.outcome();
        for (EntityStage stage : stages) {
            outcome = stage.apply(outcome);
        }
        return new Found(found.scored(), outcome, found.naming());
    }

    private boolean isTrusted(double probability) {
        return calibration.apply(probability) >= threshold;
    }
}
