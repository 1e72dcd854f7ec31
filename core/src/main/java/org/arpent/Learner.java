package org.arpent;

/** The ways in which a model can learn to link mentions. Pass one to {@link Trainer#withLearner}. */
public enum Learner {
    /**
     * Mention ranking: a mention's candidate antecedents compete with each other, and with starting a new entity. This
     * is the more accurate.
     */
    RANKING,
    /**
     * Mention pairs: each pair is classified on its own, by one of the classifiers in a pruned hierarchy (Lassalle and
     * Denis 2013).
     */
    PAIRWISE
}
