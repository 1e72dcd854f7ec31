package org.arpent.cli.task;

/** Where a layer of annotation comes from. */
public enum Origin {
    GIVEN,
    PREDICTED
}
