/**
 * Turns the scores of candidate links into a partition of the mentions. Start at {@link org.arpent.resolution.decode.Decoding},
 * the interface with its three greedy forms; {@link org.arpent.resolution.decode.Decoders} finds these, min-cut and ILP by name.
 */
@NullMarked
package org.arpent.resolution.decode;

import org.jspecify.annotations.NullMarked;
