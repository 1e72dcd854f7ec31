/**
 * Solves the assignment problem: the one-to-one pairing of highest weight. CEAF uses it to align entities, and core to
 * match mentions. Start at {@link org.arpent.assignment.Assignment}. It is not part of the API.
 */
@NullMarked
package org.arpent.assignment;

import org.jspecify.annotations.NullMarked;
