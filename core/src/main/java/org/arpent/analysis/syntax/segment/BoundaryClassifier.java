package org.arpent.analysis.syntax.segment;

import java.util.List;
import java.util.Random;
import org.arpent.learn.Classifier;
import org.arpent.learn.Conjunctions;
import org.arpent.learn.Perceptron;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * A binary perceptron that corrects a default rule, such as "a full stop ends a sentence". The rule's answer is added
 * to the score, so an untrained classifier follows the rule.
 */
record BoundaryClassifier(Classifier model) {
    private static final int EPOCHS = 10;
    private static final int RULE_WEIGHT = 16;
    private static final int MARGIN = 12;
    private static final int DROPOUT = 15;

    /** A training example: its features, the default rule's answer and the gold answer. */
    record Example(Conjunctions features, boolean rule, boolean truth) {}

    static BoundaryClassifier train(List<Example> examples, long seed) {
        Perceptron learner = new Perceptron(1);
        BoundaryClassifier current = new BoundaryClassifier(learner.current());
        Random random = new Random(seed);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            for (Example example : Perceptron.shuffled(examples, random)) {
                Conjunctions features = example.features().copy().dropOut(DROPOUT, random);
                int sign = example.truth() ? 1 : -1;
                if (sign * current.score(features, example.rule()) < MARGIN) {
                    learner.update(features, 0, sign);
                }
                learner.tick();
            }
        }
        return new BoundaryClassifier(learner.average(1));
    }

    boolean decide(Conjunctions features, boolean rule) {
        return score(features, rule) > 0;
    }

    private int score(Conjunctions features, boolean rule) {
        int[] scores = model.newScores();
        model.score(features, scores);
        return scores[0] + (rule ? RULE_WEIGHT : -RULE_WEIGHT);
    }

    void write(ByteWriter out) {
        model.write(out);
    }

    static BoundaryClassifier read(ByteReader in) {
        return new BoundaryClassifier(Classifier.read(in, 1));
    }
}
