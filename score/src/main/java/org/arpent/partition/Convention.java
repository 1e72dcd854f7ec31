package org.arpent.partition;

/**
 * The official scorer to follow where the two disagree: on a mention that is listed twice, and on BLANC when one kind
 * of link is absent.
 */
public enum Convention {
    /**
     * The CoNLL-2012 reference scorer. Of a key mention that the response repeats, the first copy stays. All other
     * copies count.
     */
    CONLL,

    /** The CorefUD scorer. Copies within one entity are merged, and copies across entities all count. */
    COREFUD
}
