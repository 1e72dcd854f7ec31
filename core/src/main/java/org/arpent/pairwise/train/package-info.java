/**
 * Trains the model of Lassalle and Denis 2013: samples pairs, learns a classifier at each node, and cuts the
 * hierarchy. Start at {@link org.arpent.pairwise.train.PairwiseTraining}.
 */
@NullMarked
package org.arpent.pairwise.train;

import org.jspecify.annotations.NullMarked;
