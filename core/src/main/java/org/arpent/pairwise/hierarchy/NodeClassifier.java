package org.arpent.pairwise.hierarchy;

import java.util.function.LongConsumer;
import org.arpent.inspect.LinkCounts;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.PassiveAggressive;
import org.arpent.learn.Weights;

/**
 * One node's classifier.
 *
 * @param weights learned from all the node's examples
 * @param counts summed over folds, each classified by a model that learned from the others
 */
record NodeClassifier(Weights weights, LinkCounts counts) {
    private static final float RESOLUTION = 1e-5f;

    /**
     * Trains one model for each held-out fold, to count errors, and one on all the rows, to keep.
     *
     * @param folds how many of the folds to hold out in turn
     * @param trained called after each pass with that pass's share of the number of rows
     */
    static NodeClassifier of(
            Examples<?> examples,
            int[] rows,
            FeatureSpace space,
            int folds,
            PassiveAggressive.Settings settings,
            LongConsumer trained) {
        PassiveAggressive learner = new PassiveAggressive(space.features().length, folds + 1, settings);
        int[] features = new int[space.longest()];
        for (int pass = 0; pass < settings.passes(); pass++) {
            for (int row : rows) {
                int fold = examples.fold(row);
                int count = space.reader().read(row, features);
                learner.learn(features, count, examples.isPositive(row), fold < folds ? fold : PassiveAggressive.NONE);
            }
            trained.accept(rows.length / settings.passes());
        }
        LinkCounts counts = LinkCounts.ZERO;
        for (int row : rows) {
            if (examples.fold(row) < folds) {
                float score = learner.score(
                        examples.fold(row), features, space.reader().read(row, features));
                counts = counts.plus(LinkCounts.of(score > 0, examples.isPositive(row)));
            }
        }
        return new NodeClassifier(weights(learner, folds, space.features()), counts);
    }

    /** Dimensions whose hashes collide become one feature. */
    private static Weights weights(PassiveAggressive learner, int model, int[] features) {
        FeatureIndex used = new FeatureIndex();
        float[] weights = new float[features.length];
        for (int dimension = 0; dimension < features.length; dimension++) {
            if (learner.weight(model, dimension) != 0) {
                weights[used.add(features[dimension])] += learner.weight(model, dimension);
            }
        }
        return Weights.of(used.features(), 1, feature -> new float[] {weights[used.find(feature)]}, RESOLUTION);
    }
}
