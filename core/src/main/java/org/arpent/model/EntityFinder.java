package org.arpent.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.BlankWords;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Word;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.entity.CrossingMentions;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.name.IdentityStage;
import org.arpent.resolution.name.KnownNames;
import org.arpent.resolution.name.KnownNarrator;
import org.arpent.resolution.name.NameWords;
import org.arpent.resolution.name.Naming;
import org.arpent.resolution.speaker.DirectSpeech;
import org.arpent.resolution.speaker.NarratorStage;
import org.arpent.resolution.speaker.SpeakerStage;
import org.jspecify.annotations.Nullable;

/**
 * The way from a text's mentions to its entities: group the names, link, decode, and then work on whole entities.
 *
 * @param words what names are made of in the model's language, for a model that has no list of its own
 * @param trusted whether to keep a link of this probability, or null to keep all
 * @param reasons whether to record why each link was made
 */
public record EntityFinder(
        LinkModel links,
        EntityModels models,
        NameWords words,
        KnownNames known,
        Decoding decoding,
        @Nullable DoublePredicate trusted,
        boolean reasons) {

    /**
     * The entities, and what they rest on.
     *
     * @param naming null if neither the model nor the user's list settles any name
     */
    public record Found(
            ScoredLinks scored, Outcome outcome, @Nullable Naming naming) {}

    /** A finder with the model's own settings. */
    public static EntityFinder of(Model model) {
        return new EntityFinder(
                model.links(),
                model.entityModels(),
                NameWords.EMPTY,
                KnownNames.NONE,
                Decoding.BEST_FIRST,
                null,
                false);
    }

    public Found find(CandidateMentions detected, Consumer<String> warnings) {
        NameWords names = models.names();
        DirectSpeech speech = names == null ? null : new DirectSpeech(detected.text());
        Naming naming = names != null && speech != null
                ? Naming.of(detected, names, known, speech::isNarrated)
                : known.isEmpty() ? null : Naming.ofKnown(detected, words, known);
        ScoredLinks scored = naming == null
                ? ScoredLinks.link(links, detected, reasons)
                : ScoredLinks.link(links, naming.mentions(), naming.identities(), reasons);
        Outcome outcome = scored.decode(decoding, warnings);
        for (EntityStage stage : stages(scored.mentions(), naming, speech)) {
            outcome = stage.apply(outcome);
        }
        return new Found(scored, outcome, naming);
    }

    /** The first two follow links, so they come before any stage that merges entities without one. */
    private List<EntityStage> stages(
            CandidateMentions mentions, @Nullable Naming naming, @Nullable DirectSpeech speech) {
        List<EntityStage> stages = new ArrayList<>();
        if (trusted != null) {
            stages.add(outcome -> outcome.keeping(trusted));
        }
        Predicate<CandidateMention> unfit = phrase -> isUnfit(mentions.parse(), phrase.head());
        if (!mentions.isGiven()
                && IntStream.range(0, mentions.size()).mapToObj(mentions::get).anyMatch(unfit)) {
            stages.add(outcome -> outcome.without(unfit));
        }
        if (naming != null) {
            stages.add(new IdentityStage(naming));
        }
        NameWords names = models.names();
        if (names != null && speech != null) {

            EntityStage guess = new NarratorStage(speech, names);
            stages.add(
                    naming == null || known.isEmpty() ? guess : new KnownNarrator(naming, speech::isNarrated, guess));
            if (models.speakers() != null) {
                stages.add(new SpeakerStage(models.speakers(), speech, names, trusted == null ? any -> true : trusted));
            }
            if (!mentions.isGiven()) {
                stages.add(new CrossingMentions());
            }
        }
        return stages;
    }

    /** Code may draw a pronoun away from a wrong antecedent, but is itself no mention. Nor is a blank token. */
    private static boolean isUnfit(Parse parse, int word) {
        return parse.text(word).contains(Prose.CODE)
                || (!parse.isEmptyNode(word) && BlankWords.isBlank(Word.of(parse.text(word), 0, 0)));
    }
}
