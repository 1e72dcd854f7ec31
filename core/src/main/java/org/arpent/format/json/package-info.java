/**
 * Reads and writes the two JSON layouts: Arpent's own, whose mentions are character offsets, and the jsonlines of the
 * neural systems, whose mentions are word positions. Start at {@link org.arpent.format.json.JsonReader}.
 */
@NullMarked
package org.arpent.format.json;

import org.jspecify.annotations.NullMarked;
