package org.arpent.resolution.probability;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.learn.Weights;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.name.Name;
import org.arpent.resolution.name.NameIndex;
import org.arpent.resolution.probability.NameFlow.Share;
import org.arpent.support.progress.Interruption;

/**
 * The probability that each mention bears each name: that "she" is Ines Varga, or the painter. {@link NameFlow} works it
 * out from the model's links, and a logistic regression over {@link NameFeatures} corrects it. The weights belong to the
 * language; without any, the links' figure stands. The names of one mention are not rivals, so they need not sum to 1.
 * Immutable.
 */
public final class NameProbabilities {
    /** The name of the weights in a language's folder. */
    public static final String TOPIC = "name-probabilities";

    private static final double NEGLIGIBLE = 0.01;

    /** A name that a mention may bear. */
    public record Guess(Name name, double probability) {}

    /**
     * What the probabilities are worked out from.
     *
     * @param scores those of each mention's links
     * @param slope that of the links' calibration
     * @param accurate whether an encoder had a part in the scores
     */
    public record Evidence(
            Outcome outcome, NameIndex names, List<CandidateScores> scores, double slope, boolean accurate) {}

    private final List<List<Guess>> guesses = new ArrayList<>();

    public NameProbabilities(Evidence evidence, Weights weights) {
        NameIndex names = evidence.names();
        for (int mention = 0; mention < evidence.scores().size(); mention++) {
            guesses.add(new ArrayList<>(1));
            if (names.of(mention) >= 0) {
                guesses.get(mention).add(new Guess(names.get(names.of(mention)), names.certainty(mention)));
            }
        }
        ask(evidence, question -> {
            double probability = question.probability(weights);
            if (probability >= NEGLIGIBLE) {
                guesses.get(question.mention()).add(new Guess(names.get(question.name()), probability));
            }
        });
        guesses.forEach(own -> own.sort(Comparator.comparingDouble(guess -> -guess.probability())));
    }

    /** Asks about each mention and each name that it may bear, other than its own words. Training takes this path too. */
    public static void ask(Evidence evidence, Consumer<Question> questions) {
        int[] entityOf = evidence.outcome().entityOfMention();
        List<List<Link>> links = new ArrayList<>();
        for (int mention = 0; mention < entityOf.length; mention++) {
            links.add(Link.of(mention, evidence.scores().get(mention), evidence.slope(), evidence.outcome(), entityOf));
        }
        List<List<Share>> shares = NameFlow.of(evidence.names(), links);
        NameFeatures features = new NameFeatures(evidence, entityOf);
        for (int mention = 0; mention < entityOf.length; mention++) {
            Interruption.check();
            features.ask(mention, links.get(mention), shares.get(mention), questions);
        }
    }

    /** The names that a mention may bear, the likeliest first. Callers must not change the list. */
    public List<Guess> of(int mention) {
        return guesses.get(mention);
    }
}
