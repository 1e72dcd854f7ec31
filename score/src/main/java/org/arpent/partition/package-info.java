/**
 * Compares two groupings of mentions into entities: the gold one (the key) and a system's (the response). Start at
 * {@link org.arpent.partition.Overlap}, the table from which every metric is computed.
 */
@NullMarked
package org.arpent.partition;

import org.jspecify.annotations.NullMarked;
