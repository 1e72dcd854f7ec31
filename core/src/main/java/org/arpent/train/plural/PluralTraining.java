package org.arpent.train.plural;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Weights;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.plural.Conjuncts;
import org.arpent.resolution.plural.GroupWords;
import org.arpent.resolution.plural.PluralChoice;
import org.arpent.resolution.plural.PluralChoices;
import org.arpent.resolution.plural.PluralModel;

/**
 * Learns the members of plurals from what a resolver made of annotated documents. It maximises the summed probability of
 * each plural's right options, less a Gaussian penalty, by AdaGrad over all examples at once. For one thread.
 */
public final class PluralTraining {
    private static final int STEPS = 200;
    private static final double RATE = 0.5;
    private static final double PENALTY = 0.7;
    private static final float RESOLUTION = 0.01f;

    /** A choice whose features are numbered, and whether each of its options is right. */
    private record PluralExample(PluralChoice choice, boolean[] right) {}

    private final GroupWords words = GroupWords.bundled();
    private final FeatureIndex index = new FeatureIndex();
    private final List<PluralExample> examples = new ArrayList<>();

    /**
     * Takes the plurals of a document as examples.
     *
     * @param outcome the predicted mentions and entities, over the key's words
     * @param calibration that of the outcome's links
     */
    public void add(Annotated key, Outcome outcome, Calibration calibration) {
        MemberKey truth = new MemberKey(key, outcome.mentions(), words);
        PluralChoices choices = new PluralChoices(outcome, calibration, words);
        for (int mention = 0; mention < outcome.mentions().size(); mention++) {
            PluralChoice choice = choices.of(mention);
            if (choice != null) {
                List<int[]> parts = choice.parts().stream()
                        .map(part -> Arrays.stream(part).map(index::add).toArray())
                        .toList();
                examples.add(new PluralExample(
                        new PluralChoice(parts, choice.options(), choice.echo()),
                        right(mention, choice, outcome, truth)));
            }
        }
    }

    /** To leave a plural alone is right if its link is, or if no set is. */
    private boolean[] right(int plural, PluralChoice choice, Outcome outcome, MemberKey truth) {
        boolean[] right = new boolean[choice.options().size()];
        boolean any = false;
        for (int option = 1; option < right.length; option++) {
            int[] members = choice.options().get(option).members();
            right[option] =
                    truth.areMembers(plural, Arrays.stream(members).boxed().toList());
            any |= right[option];
        }
        int antecedent = outcome.decisions().get(plural).antecedent();
        right[0] = !any
                || (antecedent >= 0
                        && (truth.entityOf(antecedent) == truth.entityOf(plural)
                                || truth.areMembers(plural, Conjuncts.of(antecedent, outcome.mentions(), words))));
        return right;
    }

    /** How many plurals were taken as examples. */
    public int examples() {
        return examples.size();
    }

    /** How many of them need a set of members, which their link does not give. */
    public long splitExamples() {
        return examples.stream().filter(example -> !example.right()[0]).count();
    }

    /** The model that the examples so far give. */
    public PluralModel model() {
        double[] weights = new double[index.size()];
        double[] squares = new double[weights.length];
        for (int step = 0; step < STEPS; step++) {
            double[] gradient =
                    Arrays.stream(weights).map(weight -> PENALTY * weight).toArray();
            examples.forEach(example -> addGradient(example, weights, gradient));
            for (int i = 0; i < weights.length; i++) {
                squares[i] += gradient[i] * gradient[i];
                weights[i] -= RATE * gradient[i] / Math.sqrt(1 + squares[i]);
            }
        }
        return new PluralModel(
                Weights.of(
                        index.features(), 1, feature -> new float[] {(float) weights[index.find(feature)]}, RESOLUTION),
                words);
    }

    /** By an option's score, the loss changes by its probability less its share among the right options. */
    private static void addGradient(PluralExample example, double[] weights, double[] gradient) {
        PluralChoice choice = example.choice();
        float[] probabilities = choice.probabilities(part -> {
            double score = 0;
            for (int feature : part) {
                score += weights[feature];
            }
            return score;
        });
        double right = Double.MIN_NORMAL;
        for (int option = 0; option < probabilities.length; option++) {
            right += example.right()[option] ? probabilities[option] : 0;
        }
        double[] byPart = new double[choice.parts().size()];
        for (int option = 0; option < probabilities.length; option++) {
            double change = probabilities[option] - (example.right()[option] ? probabilities[option] / right : 0);
            for (int part : choice.options().get(option).parts()) {
                byPart[part] += change;
            }
        }
        for (int part = 0; part < byPart.length; part++) {
            for (int feature : choice.parts().get(part)) {
                gradient[feature] += byPart[part];
            }
        }
    }
}
