package org.arpent.hierarchy;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.arpent.learn.PassiveAggressive;
import org.arpent.learn.Products;
import org.arpent.learn.Weights;

/**
 * One node's classifier.
 *
 * @param weights learned from all the node's examples
 * @param counts summed over folds, each classified by a model that learned from the others
 */
record Fit(Weights weights, Counts counts) {
    private static final float RESOLUTION = 1e-5f;

    /** Writes an example's features, and returns how many there are. */
    private interface Reader {
        int read(int row, int[] out);
    }

    /** How examples become vectors: their greatest length, and the hashed feature of each dimension and back. */
    private record Space(Reader reader, int longest, int[] features, IntUnaryOperator dimension) {}

    static Fit linear(Examples<?> examples, int[] rows, PassiveAggressive.Settings settings) {
        Space space = new Space(
                examples::features, examples.longest(), examples.index().features(), examples.index()::find);
        return of(examples, rows, space, Examples.FOLDS, settings);
    }

    /** With some twenty times the features, it holds out only three of the folds. */
    static Fit quadratic(Examples<?> examples, int[] rows, PassiveAggressive.Settings settings) {
        int[] hashes = examples.index().features();
        int[] factors = new int[examples.longest()];
        Reader reader = (row, out) -> {
            int count = examples.features(row, factors);
            for (int i = 0; i < count; i++) {
                factors[i] = hashes[factors[i]];
            }
            return Products.expand(factors, count, out);
        };
        int[] products = IntStream.range(0, Products.DIMENSION).toArray();
        return of(examples, rows, new Space(reader, Products.count(factors.length), products, id -> id), 3, settings);
    }

    /** Model k is denied fold k; the last model learns from everything. */
    private static Fit of(
            Examples<?> examples, int[] rows, Space space, int folds, PassiveAggressive.Settings settings) {
        PassiveAggressive learner = new PassiveAggressive(space.features.length, folds + 1, settings);
        int[] features = new int[space.longest];
        for (int pass = 0; pass < settings.passes(); pass++) {
            for (int row : rows) {
                int fold = examples.fold(row);
                int count = space.reader.read(row, features);
                learner.learn(features, count, examples.isPositive(row), fold < folds ? fold : PassiveAggressive.NONE);
            }
        }
        Counts counts = Counts.ZERO;
        for (int row : rows) {
            if (examples.fold(row) < folds) {
                float score = learner.score(examples.fold(row), features, space.reader.read(row, features));
                counts = counts.plus(Counts.of(score > 0, examples.isPositive(row)));
            }
        }
        int[] used = IntStream.range(0, space.features.length)
                .filter(id -> learner.weight(folds, id) != 0)
                .map(id -> space.features[id])
                .toArray();
        return new Fit(
                Weights.of(
                        used,
                        1,
                        feature -> new float[] {learner.weight(folds, space.dimension.applyAsInt(feature))},
                        RESOLUTION),
                counts);
    }
}
