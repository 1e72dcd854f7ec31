package org.arpent.audit;

/** Which mentions the partitions of an audit hold. */
public enum Mentions {
    /** Each holds all N, as when a system is given the key's mentions. */
    SAME,

    /** Each holds any of the N, but at least one, as when a system finds its own mentions. */
    DIFFERENT
}
