/** Scores the links between mentions. */
@NullMarked
package org.arpent.link;

import org.jspecify.annotations.NullMarked;
