package org.arpent.partition;

/** The official scorer to follow where the two disagree: on repeated mentions, and on BLANC with a half missing. */
public enum Convention {
    /**
     * The CoNLL-2012 reference scorer. Of a key mention that the response repeats, the first copy stays. All other
     * copies count.
     */
    CONLL,

    /** The CorefUD scorer. Copies within one entity are merged, and copies across entities all count. */
    COREFUD
}
