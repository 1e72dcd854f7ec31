/** Two groupings of mentions into entities, and what they share. */
@NullMarked
package org.arpent.partition;

import org.jspecify.annotations.NullMarked;
