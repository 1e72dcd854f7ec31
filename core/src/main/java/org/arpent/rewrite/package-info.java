/** Texts with their pronouns replaced by the names of their entities. */
@NullMarked
package org.arpent.rewrite;

import org.jspecify.annotations.NullMarked;
