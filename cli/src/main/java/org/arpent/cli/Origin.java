package org.arpent.cli;

/** Where a layer of annotation comes from. */
enum Origin {
    GIVEN,
    PREDICTED
}
