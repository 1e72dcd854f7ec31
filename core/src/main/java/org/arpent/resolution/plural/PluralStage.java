package org.arpent.resolution.plural;

import java.util.Arrays;
import java.util.List;
import org.arpent.language.Language;
import org.arpent.learn.Softmax;
import org.arpent.learn.Weights;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.support.progress.Interruption;

/**
 * Gives plurals their members, in one pass from left to right. A plural that the model takes for a set of entities
 * leaves its antecedent for the entity of that set. One that is linked to a single person leaves it in any case.
 *
 * @param calibration that of the links in the outcome
 * @param threshold the user's lowest confidence, which members must reach as links do
 */
public record PluralStage(PluralModel model, Calibration calibration, double threshold) implements EntityStage {
    /** A wrong member is worse than none, so a set must be well ahead of all other options together. */
    private static final double LEAST_PROBABILITY = 0.65;

    /** The confidence that a link needs to pass members on, from a coordination or from one plural to the next. */
    private static final double LEAST_CONFIDENCE = 0.4;

    /** The stage of a language, which does nothing if the language has no weights for it. */
    public static EntityStage of(Language language, Calibration calibration, double threshold) {
        return language.weights("plurals")
                .<EntityStage>map(weights ->
                        new PluralStage(new PluralModel(weights, GroupWords.bundled()), calibration, threshold))
                .orElse(outcome -> outcome);
    }

    @Override
    public Outcome apply(Outcome outcome) {
        PluralChoices choices = new PluralChoices(outcome, calibration, model.words());
        PluralGroups groups = new PluralGroups(outcome);
        for (int mention = 0; mention < outcome.mentions().size(); mention++) {
            CandidateMention phrase = outcome.mentions().get(mention);
            PluralAnaphor anaphor = choices.anaphor(mention);
            int antecedent = outcome.decisions().get(mention).antecedent();
            // A name or a description stays with the others of its kind, wherever a pronoun between them goes.
            boolean follows =
                    anaphor != null || (phrase.isPronoun() && phrase.agreement().number() != Count.SINGULAR);
            if (follows && antecedent >= 0 && choices.isInEntity(mention)) {
                groups.follow(mention, antecedent);
            }
            List<Integer> conjuncts = Conjuncts.of(mention, outcome.mentions(), model.words());
            if (!conjuncts.isEmpty()) {
                groups.offer(mention, conjuncts);
            }
            if (anaphor != null && !choose(mention, anaphor, choices, groups)) {
                judgeLink(mention, anaphor, outcome, choices, groups);
            }
        }
        return groups.outcome();
    }

    /** Gives a plural the likeliest set, and returns whether that was likely enough. */
    private boolean choose(int plural, PluralAnaphor anaphor, PluralChoices choices, PluralGroups groups) {
        Interruption.check();
        PluralChoice choice = choices.of(plural, anaphor);
        if (choice == null) {
            return false;
        }
        float[] probabilities = choice.probabilities(this::score);
        int best = 1 + Softmax.best(Arrays.copyOfRange(probabilities, 1, probabilities.length));
        int[] members = choice.options().get(best).members();
        // The model cannot see that the "they" just before has been given this set, which leaves only the rival sets.
        float amongSets =
                probabilities[best] / Math.max(1 - probabilities[0], Math.max(probabilities[best], Float.MIN_NORMAL));
        float probability = Math.max(probabilities[best], amongSets * groups.probabilityOf(choice.echo(), members));
        boolean likely = probability >= Math.max(LEAST_PROBABILITY, threshold);
        if (likely) {
            groups.assign(plural, members, probability, choices.isOfOnePerson(plural));
        }
        return likely;
    }

    private void judgeLink(
            int plural, PluralAnaphor anaphor, Outcome outcome, PluralChoices choices, PluralGroups groups) {
        Decision link = outcome.decisions().get(plural);
        if (link.antecedent() < 0) {
            return;
        }
        boolean trusted = calibration.apply(link.probability()) >= LEAST_CONFIDENCE;
        if (choices.hasImpossibleLink(plural, anaphor) || (!trusted && groups.hasMembers(plural))) {
            groups.detach(plural);
        } else if (trusted && Conjuncts.suit(link.antecedent(), anaphor, outcome.mentions(), model.words())) {
            groups.confirm(plural);
        }
    }

    private double score(int[] features) {
        Weights weights = model.weights();
        double score = 0;
        for (int feature : features) {
            int row = weights.find(feature);
            score += row < 0 ? 0 : weights.get(row, 0);
        }
        return score;
    }
}
