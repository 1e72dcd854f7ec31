package org.arpent;

/** How a model learns its links. */
public enum Learner {
    /** A mention's candidates compete with each other and with starting a new entity. The more accurate. */
    RANKING,
    /** Each pair of mentions is classified on its own, by a cut hierarchy of models (Lassalle and Denis 2013). */
    PAIRWISE
}
