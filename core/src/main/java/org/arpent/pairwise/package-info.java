/** What users can change in the pairwise system of Lassalle and Denis 2013: its settings, and its indicators. */
@NullMarked
package org.arpent.pairwise;

import org.jspecify.annotations.NullMarked;
