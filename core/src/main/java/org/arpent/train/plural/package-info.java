/** Learns which entities a plural is made of. See {@link org.arpent.train.plural.PluralTraining}. */
@NullMarked
package org.arpent.train.plural;

import org.jspecify.annotations.NullMarked;
