/**
 * The mention-pair system of Lassalle and Denis 2013. This package is its public face: start at {@link
 * org.arpent.pairwise.PairwiseSettings} to configure training, or at {@link org.arpent.pairwise.PairIndicator} to add
 * an indicator.
 *
 * <p>The subpackages are internal. {@code model} scores pairs, {@code train} learns the model, and {@code experiment}
 * makes the paper's tables.
 */
@NullMarked
package org.arpent.pairwise;

import org.jspecify.annotations.NullMarked;
