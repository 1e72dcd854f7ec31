/** Two groupings of mentions into entities: what they share, and how they best line up. */
@NullMarked
package org.arpent.partition;

import org.jspecify.annotations.NullMarked;
