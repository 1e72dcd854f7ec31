/**
 * Finds the members of plurals: Alice and Bob for "they", after "Alice met Bob". Start at {@link
 * org.arpent.resolution.plural.PluralStage}.
 */
@NullMarked
package org.arpent.resolution.plural;

import org.jspecify.annotations.NullMarked;
