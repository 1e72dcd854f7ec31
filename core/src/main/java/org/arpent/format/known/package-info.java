/** Reads the user's table of known entities, as CSV or JSON. Start at {@link org.arpent.format.known.EntityRows}. */
@NullMarked
package org.arpent.format.known;

import org.jspecify.annotations.NullMarked;
