/** The characters of a story, and who appears or speaks with whom. Start at {@link org.arpent.cast.Cast}. */
@NullMarked
package org.arpent.cast;

import org.jspecify.annotations.NullMarked;
