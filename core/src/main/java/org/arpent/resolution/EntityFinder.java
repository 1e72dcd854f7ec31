package org.arpent.resolution;

import java.util.List;
import java.util.function.Consumer;
import org.arpent.analysis.AnalysedText;
import org.arpent.language.Language;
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
import org.arpent.resolution.speaker.NarratorStage;
import org.arpent.resolution.speaker.SpeakerStage;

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
        ScoredLinks scored = ScoredLinks.link(links, naming.mentions(), reasons);
        Outcome outcome = scored.decode(decoding, warnings);
        for (EntityStage stage : stages(detected.text(), naming)) {
            outcome = stage.apply(outcome);
        }
        return new Found(scored, outcome, naming);
    }

    /** The first two follow links, so they come before any stage that merges entities without one. */
    private List<EntityStage> stages(AnalysedText text, Naming naming) {
        Language language = text.language();
        return List.of(
                outcome -> threshold > 0 ? outcome.keeping(this::isTrusted) : outcome,
                new NonWords(),
                new IdentityStage(naming),
                new KnownNarrator(naming, new NarratorStage()),
                new SpeakerStage(this::isTrusted),
                new CrossingMentions(),
                PluralStage.of(language, calibration, threshold));
    }

    private boolean isTrusted(double probability) {
        return calibration.apply(probability) >= threshold;
    }
}
