/** Finds the mentions of a parsed document and describes each. */
@NullMarked
package org.arpent.mention;

import org.jspecify.annotations.NullMarked;
