package org.arpent.cli.task;

/** Where a layer of annotation comes from. */
public enum LayerSource {
    GIVEN,
    PREDICTED
}
