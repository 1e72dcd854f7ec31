package org.arpent.audit;

/** A way to make a response from a key: five kinds of error, then three answers that take no skill. */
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

    /** Whether it ignores the key's links, and so the error rate too. */
    public boolean isTrivial() {
        return compareTo(ALL_SINGLETONS) >= 0;
    }
}
