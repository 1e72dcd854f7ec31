package org.arpent.audit;

/**
 * A way in which {@link Bias} simulates a response from a key. The first five introduce errors of one kind; the last
 * three are trivial baselines.
 */
public enum Answer {
    /** Up to half of an entity becomes an entity of its own. The mentions cut off count as errors. */
    SPLIT,
    /** An entity joins one that is no smaller. Its mentions count as errors. */
    MERGE,
    /** A mention goes to another entity. */
    MOVE,
    /** A mention is left out. */
    DROP,
    /** A mention that the key lacks joins an entity. */
    ADD,
    /** Each mention stands alone. */
    ALL_SINGLETONS,
    /** All mentions form one entity. */
    ONE_ENTITY,
    /** The entities have the key's sizes, and mentions drawn at random. */
    RANDOM;

    /** {@return whether this is a trivial baseline, which ignores the key's links and the error rate} */
    public boolean isTrivial() {
        return compareTo(ALL_SINGLETONS) >= 0;
    }
}
