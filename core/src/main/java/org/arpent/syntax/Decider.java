package org.arpent.syntax;

import java.util.List;
import java.util.Random;
import org.arpent.binary.ByteReader;
import org.arpent.binary.ByteWriter;
import org.arpent.learn.Classifier;
import org.arpent.learn.Conjunctions;
import org.arpent.learn.Perceptron;

/** Answers yes or no by correcting a rule of thumb. Where it has learned nothing, the rule stands. */
record Decider(Classifier model) {
    private static final int EPOCHS = 10;
    private static final int TRUST = 16;
    private static final int MARGIN = 12;
    private static final int DROPOUT = 15;

    /** A question with its answer. */
    record Case(Conjunctions features, boolean rule, boolean truth) {}

    static Decider train(List<Case> cases, long seed) {
        Perceptron learner = new Perceptron(1);
        Decider current = new Decider(learner.current());
        Random random = new Random(seed);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            for (Case known : Perceptron.shuffled(cases, random)) {
                Conjunctions features = known.features().copy().dropOut(DROPOUT, random);
                int sign = known.truth() ? 1 : -1;
                if (sign * current.score(features, known.rule()) < MARGIN) {
                    learner.update(features, 0, sign);
                }
                learner.tick();
            }
        }
        return new Decider(learner.average(1));
    }

    boolean decide(Conjunctions features, boolean rule) {
        return score(features, rule) > 0;
    }

    private int score(Conjunctions features, boolean rule) {
        int[] scores = model.newScores();
        model.score(features, scores);
        return scores[0] + (rule ? TRUST : -TRUST);
    }

    void write(ByteWriter out) {
        model.write(out);
    }

    static Decider read(ByteReader in) {
        return new Decider(Classifier.read(in, 1));
    }
}
