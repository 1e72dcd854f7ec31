/** The experiments of Lassalle and Denis 2013, and their further work, on any corpus. */
@NullMarked
package org.arpent.pairwise.experiment;

import org.jspecify.annotations.NullMarked;
