/**
 * Finds the members of plurals: Alice and Bob for "they", after "Alice met Bob". Start at {@link
 * org.arpent.plural.PluralStage}; {@link org.arpent.plural.PluralChoice} is what the model decides for one mention.
 */
@NullMarked
package org.arpent.plural;

import org.jspecify.annotations.NullMarked;
