/** Trees that sort examples by indicators. Knows no linguistics. */
@NullMarked
package org.arpent.hierarchy;

import org.jspecify.annotations.NullMarked;
