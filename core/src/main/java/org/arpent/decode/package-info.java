/** Turns scored links into a partition. */
@NullMarked
package org.arpent.decode;

import org.jspecify.annotations.NullMarked;
