package org.arpent.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.arpent.support.progress.Interruption;

/**
 * Learns to choose among candidates, by logistic regression: it raises the summed probability of the right ones. The
 * same examples give the same weights.
 *
 * <pre>{@code
 * List<Choice> choices = ...;  // each like Choice.among(featuresOfEachCandidate, i -> i == speaker)
 * Weights weights = ChoiceLearner.fit(choices, 0.5f).toWeights(0.01f);
 * }</pre>
 */
public final class ChoiceLearner {
    /** Suits a few {@linkplain #read readings} of many examples. */
    public static final Optimiser ONLINE = new Optimiser(0.12f, 0.1f);

    private static final Optimiser BATCH = new Optimiser(0.5f, 1);
    private static final int BATCH_STEPS = 200;
    // Most candidates are soon ruled out, and their features are then not worth a visit.
    private static final float NEGLIGIBLE_SLOPE = 0.002f;

    private ChoiceLearner() {}

    /**
     * For up to some thousands of examples, with one label: reads them all for each of 200 steps, and so comes close to
     * the least loss.
     *
     * @param penalty the precision of a Gaussian prior around 0. It weighs about as much as so many examples
     */
    public static LinearLearner fit(List<Choice> choices, float penalty) {
        return fit(model -> choices.forEach(choice -> backward(model.forward(choice), choice.right(), 0)), penalty);
    }

    /**
     * The same for any loss, such as that of a chain of choices.
     *
     * @param loss reads the model's weights, and {@linkplain LinearLearner#addGradient adds} its gradient at them
     */
    public static LinearLearner fit(Consumer<LinearLearner> loss, float penalty) {
        LinearLearner model = new LinearLearner(1, BATCH);
        for (int step = 0; step < BATCH_STEPS; step++) {
            Interruption.check();
            loss.accept(model);
            model.addPenalty(penalty);
            model.step();
        }
        return model;
    }

    /**
     * For many examples: reads them once in a random order, with a step after each. There is no prior, so stop after a
     * few readings.
     */
    public static void read(LinearLearner model, List<Choice> choices, Random random) {
        Interruption.check();
        List<Choice> order = new ArrayList<>(choices);
        Collections.shuffle(order, random);
        order.forEach(choice -> learn(model, choice));
    }

    /** Takes a step on one example. Returns the loss's slope at each score, for whatever gave the offsets. */
    public static float[] learn(LinearLearner model, Choice choice) {
        float[] slopes = backward(model.forward(choice), choice.right(), NEGLIGIBLE_SLOPE);
        model.step();
        return slopes;
    }

    private static float[] backward(Pass<float[]> scores, boolean[] right, float negligible) {
        float[] slopes = Softmax.gradient(scores.output(), right, negligible);
        scores.backward(slopes);
        return slopes;
    }
}
